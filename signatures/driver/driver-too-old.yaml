id: driver-too-old
title: The NVIDIA driver is older than this build's CUDA needs
category: driver
confidence: high
match:
  - line: 'requirement error: unsatisfied condition: cuda>='
  - message: 'NVIDIA driver on your system is too old(?: \(found version (?P<found_version>\d+)\))?'
  - message: 'CUDA driver version is insufficient for CUDA runtime|cudaErrorInsufficientDriver|unsatisfied condition: cuda>=|API call is not supported in the installed CUDA driver'
  - message: 'No CUDA GPUs are available|Failed to infer device type'
    stated_by: 'NVIDIA driver on your system is too old \(found version (?P<found_version>\d+)\)'
refines: [no-gpu-visible, no-platform-detected]
compute: driver_cuda_version
explanation: vLLM and PyTorch bring their own CUDA, so the installed toolkit does not matter; the driver does.
details:
  - This one supports CUDA up to {driver_cuda}.
  - text: Builds for CUDA 12 need driver 525 or later, so they will not run on it either.
    when: {found_version: '<12000'}
  - text: The default builds of this release use CUDA 13, which needs driver 580 or later.
    versions: '>=0.20.0'
  - text: A container that was given no GPU reports the same.
    when: {message: '~is insufficient'}
fixes:
  - summary: Upgrade the host's driver, until `nvidia-smi` shows a CUDA version at least as high as PyTorch's.
    steps: nvidia-smi | grep CUDA; python -c 'import torch; print(torch.version.cuda)'
  - summary: Or keep the driver, and install this release's `cu129` wheel or image in place of the default one, which is for CUDA 13.
    versions: '>=0.20.0,<=0.32.0'
    when: {vllm_version: set}
    unless: {found_version: '<12000', driver_version: '<525'}
  - summary: On a data-centre GPU, use the forward-compatibility libraries in vLLM's image.
    unless: {message: '~unsatisfied condition', found_version: '<12000', driver_version: '<525'}
    set: {VLLM_ENABLE_CUDA_COMPATIBILITY: 1}
    caveat: Outside the image, install `cuda-compat` and set `VLLM_CUDA_COMPATIBILITY_PATH` to its folder. GeForce cards can't use it.
  - summary: Or install a build of vLLM and PyTorch for CUDA 12; 0.32.0 is the last release that has one.
    unless: {found_version: '<12000', driver_version: '<525'}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/getting_started/installation/gpu.cuda.inc.md
examples:
  - log: 'RuntimeError: The NVIDIA driver on your system is too old (found version 12040). Please update your GPU driver.'
    says: up to 12.4
  - 'RuntimeError: CUDA error: CUDA driver version is insufficient for CUDA runtime version'
  - 'nvidia-container-cli: requirement error: unsatisfied condition: cuda>=12.9'
  - |
    /venv/site-packages/torch/cuda/__init__.py:180: UserWarning: CUDA initialization: The NVIDIA driver on your system is too old (found version 12040).
    RuntimeError: No CUDA GPUs are available
  - log: 'RuntimeError: The NVIDIA driver on your system is too old (found version 11040). Please update your GPU driver.'
    says: 'driver 525'
    never_says: ['0.32.0', 'forward-compat']
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.21.0
      RuntimeError: The NVIDIA driver on your system is too old (found version 12080).
    says: '`cu129`'
near_misses:
  - 'RuntimeError: Found no NVIDIA driver on your system.'
