id: cute-dsl-mismatch
title: NVIDIA's CuTe DSL does not suit the kernels that are written in it
category: installation
refines: dependency-version-mismatch
match:
  - message: '^cannot import name ''\w+'' from ''(?P<module>cutlass)[.'']|module ''(?P<module>cutlass)(?:\.[\w.]+)?'' has no attribute|^No module named ''(?P<module>cutlass)\.'
  - message: '__init__\(\): incompatible function arguments|got an unexpected keyword argument'
    raised_in: 'nvidia_cutlass_dsl/.*/(?P<module>cutlass)/'
  - message: 'mlir_global_dtors\(\) missing|llvm\.mlir\.global_dtors. op requires attribute'
compute: package_source
explanation: QuACK, FlashInfer and FlashAttention 4 each work with only some releases of `nvidia-cutlass-dsl`. Before 4.6, its `libs` packages also overwrite each other's files, so an install can be mixed though its version is right.
fixes:
  - summary: Upgrade QuACK, and keep the DSL that vLLM pins.
    when: {raised_by: quack}
    steps: pip install --upgrade quack-kernels {pinned_version}
  - summary: Upgrade QuACK to 0.4.1 or later, which imports `Arch` from its new place.
    when: {message: "~name 'Arch'"}
    unless: {pinned_version: set}
    steps: pip install 'quack-kernels>=0.4.1'
  - summary: Remove all of the DSL's packages, and let pip bring back those that vLLM requires.
    versions: '>=0.21.0'
    steps:
      - pip uninstall nvidia-cutlass-dsl nvidia-cutlass-dsl-libs-base nvidia-cutlass-dsl-libs-cu13
      - pip install vllm
  - summary: Go back to the DSL of this release's time, since this vLLM sets no upper bound.
    versions: '>=0.17.0,<0.21.0'
    steps: pip install nvidia-cutlass-dsl==4.4.2 quack-kernels
  - summary: Upgrade to vLLM 0.27.0 or later, which pins both the DSL and QuACK.
    upgrade_to: 0.27.0
references:
  - https://github.com/vllm-project/vllm/pull/47571
  - https://github.com/vllm-project/vllm/issues/43738
  - https://github.com/vllm-project/vllm/issues/49005
  - https://github.com/ai-dynamo/dynamo/issues/11775
  - https://github.com/vllm-project/vllm/issues/44949
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.24.0
      Traceback (most recent call last):
        File "/venv/site-packages/quack/rmsnorm.py", line 90, in <module>
      ImportError: cannot import name 'Arch' from 'cutlass.base_dsl' (/venv/site-packages/cutlass/base_dsl/__init__.py)
    says: '--upgrade quack-kernels nvidia-cutlass-dsl==4.5.2'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.19.1
      AttributeError: module 'cutlass.cute.core' has no attribute 'ThrMma'
    says: 'nvidia-cutlass-dsl==4.4.2'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/nvidia_cutlass_dsl/python_packages/cutlass/cutlass_dsl/cutlass.py", line 90, in _build_gpu_module
    TypeError: __init__(): incompatible function arguments.
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/cutlass/base_dsl/dsl.py", line 50, in build_module
      RuntimeError: 'llvm.mlir.global_dtors' op requires attribute 'data'
    says: 'nvidia-cutlass-dsl-libs-base'
near_misses:
  - |
    AttributeError: module 'cutlass_moe' has no attribute 'run'
