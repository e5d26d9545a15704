id: triton-mismatch
title: Triton is switched off, or does not match torch
category: installation
refines: [dependency-version-mismatch, torch-compile-failed]
match:
  - message: '^No module named ''triton\.[\w.]+''|module ''triton(?:\.[\w.]+)?'' has no attribute'
    frame: '/(?P<ascend>vllm_ascend|torch_npu)/'
  - message: '^No module named ''triton\.[\w.]*(?P<ascend>ascend)'
  - message: '^cannot import name ''\w+'' from ''triton(?:\.[\w.]+)?''|^No module named ''triton\.[\w.]+''|module ''triton(?:\.[\w.]+)?'' has no attribute|Cannot find a working triton installation'
  - message: '''(?:JITFunction|CompiledKernel|KernelMetadata)'' object has no attribute'
collect: '(?P<no_driver>Triton is installed but \d+ active driver)'
explanation: Each torch release works with one Triton release. The installed Triton is another, or is only the stand-in that vLLM uses where it has none.
details:
  - {text: 'Here vLLM switched Triton off, because this process saw no usable GPU when it started.', when: {no_driver: set}}
fixes:
  - summary: Uninstall both `triton` and `triton-ascend`, which share a folder, and install the `triton-ascend` that your `vllm-ascend` names.
    when: {ascend: set}
    steps: pip uninstall triton triton-ascend
  - summary: Uninstall NVIDIA's `triton`, which other packages pull in, with Intel's, and install the `triton-xpu` that goes with your torch.
    when: {platform: xpu}
    steps: pip uninstall triton triton-xpu pytorch-triton-xpu
  - summary: Make the GPUs visible to this process before it imports vLLM.
    when: {no_driver: set}
  - summary: Leave vLLM 0.8.5, which passes its stand-in to torch as the real Triton.
    versions: '>=0.8.5'
    when: {message: "~'triton' is not a package"}
    upgrade_to: 0.9.0
  - summary: Remove every Triton, and let pip bring back the one that torch pins.
    unless: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend], ascend: set, no_driver: set, message: "~'triton' is not a package"}
    steps: [pip uninstall triton pytorch-triton, pip install vllm]
  - summary: Check that only one Triton is installed, and that it came from the same index as torch.
    basis: test
    steps: pip list | grep -iE 'triton|torch'
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
  - https://github.com/vllm-project/vllm/issues/17309
  - https://github.com/vllm-project/vllm-ascend/pull/7790
examples:
  - "ImportError: cannot import name 'triton_key' from 'triton.compiler.compiler' (/opt/env/lib/python3.12/site-packages/triton/compiler/compiler.py)"
  - log: "ModuleNotFoundError: No module named 'triton.compiler'; 'triton' is not a package"
    says: vllm>=0.9.0
  - |
    AttributeError: 'CompiledKernel' object has no attribute 'launch_enter_hook'
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/torch_npu/__init__.py", line 50, in <module>
        File "/opt/venv/lib/python3.12/site-packages/torch/_dynamo/utils.py", line 50, in <module>
      AttributeError: module 'triton' has no attribute 'language'
    says: 'pip uninstall triton triton-ascend'
    never_says: 'pytorch-triton'
  - log: "ModuleNotFoundError: No module named 'triton._C.libtriton.ascend'"
    says: 'pip uninstall triton triton-ascend'
  - log: |
      INFO 03-04 10:00:00 [__init__.py:90] Automatically detected platform xpu.
      RuntimeError: Cannot find a working triton installation.
    says: triton-xpu
near_misses:
  - "ModuleNotFoundError: No module named 'triton_kernels.routing'"
