id: cuda-toolkit-mismatch
title: The CUDA toolkit is too old, or is not the one that torch was built with
category: installation
confidence: high
refines: [source-does-not-compile, jit-build-failed]
match:
  - message: '^Ninja build failed|^Error building extension'
    stated_by: 'nvcc fatal +: Unsupported gpu architecture ''(?P<gpu_target>\w+)'''
  - message: 'nvcc fatal ?: (?:Unsupported gpu architecture ''(?P<gpu_target>\w+)''|Unknown option|Value ''[^'']+'' is not defined for option)'
  - message: 'ptxas fatal ?: Value ''sm_\w+'' is not defined for option'
    phase: installing
  - message: 'ptxas.{0,200}fatal ?: Unsupported \.version'
    not_frame: 'triton/'
  - message: 'The detected CUDA version \([\d.]+\) mismatches the version that was used to compile PyTorch|CUDA compiler and CUDA toolkit headers are incompatible|CUDA [\d.]+ or higher is required'
table:
  key: gpu_target
  rows:
    ~compute_(?:89|90): {first_cuda: '11.8'}
    compute_90a: {first_cuda: '12.0'}
    ~compute_1[02]0a?: {first_cuda: '12.8'}
    ~compute_(?:103a?|121a?|1[02]0f): {first_cuda: '12.9'}
    ~compute_110[af]?: {first_cuda: '13.0'}
explanation: The build uses the `nvcc` and `ptxas` on `PATH` or under `CUDA_HOME`, whatever CUDA version the driver reports.
details:
  - '`{gpu_target}` needs CUDA {first_cuda} or later.'
fixes:
  - summary: Install the toolkit of torch's CUDA version, point `CUDA_HOME` at it, and put its `bin` first on `PATH`.
    steps:
      - python -c 'import torch; print(torch.version.cuda)'
      - which -a nvcc ptxas; nvcc --version
  - summary: If the toolkit is pip's, install `nvidia-cuda-nvcc`, `nvidia-cuda-crt` and `nvidia-nvvm` in the minor version of `nvidia-cuda-runtime`; torch pins only that one.
    when: {whole_message: '~headers are incompatible|Unsupported \.version'}
    versions: '>=0.20.0'
    steps: pip list | grep -E 'nvidia-(cuda-(nvcc|crt|runtime)|nvvm)'
  - summary: If that architecture is not your GPU's, name only yours in `TORCH_CUDA_ARCH_LIST`.
    when: {gpu_target: set}
references:
  - https://github.com/vllm-project/vllm/issues/4913
  - https://github.com/flashinfer-ai/flashinfer/issues/1658
  - https://github.com/vllm-project/vllm/issues/44305
examples:
  - log: "nvcc fatal   : Unsupported gpu architecture 'compute_120a'"
    says: CUDA 12.8 or later
  - 'RuntimeError: The detected CUDA version (11.8) mismatches the version that was used to compile PyTorch (12.4).'
  - |
    RuntimeError: Ninja build failed. Ninja output:
    ninja: Entering directory `/cache/flashinfer/cached_ops'

    nvcc fatal   : Unsupported gpu architecture 'compute_100a'
  - |
    ptxas /tmp/kernel.ptx, line 9; fatal   : Unsupported .version 8.4; current version is '8.2'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/setuptools/build_meta.py", line 90, in run_setup
    RuntimeError: ptxas fatal   : Value 'sm_90a' is not defined for option 'gpu-name'
  - log: |
      cuda_toolkit.h:41:8: error: #error "CUDA compiler and CUDA toolkit headers are incompatible, please check your include paths"
    says: 'nvidia-cuda-nvcc'
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/flashinfer/sampling.py", line 50, in get_sampling_module
        File "/opt/venv/lib/python3.12/site-packages/flashinfer/jit/cpp_ext.py", line 50, in run_ninja
      RuntimeError: Ninja build failed. Ninja output:
      ptxas /tmp/a.ptx, line 9; fatal   : Unsupported .version 9.2; current version is '9.0'
    says: 'nvidia-nvvm'
near_misses:
  - |
    nvcc warning : Unsupported gpu architecture flags are ignored
