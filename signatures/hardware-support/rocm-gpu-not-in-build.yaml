id: rocm-gpu-not-in-build
title: This ROCm build has no kernels for this AMD GPU
category: hardware-support
confidence: high
match:
  - message: 'HIP error: (?:invalid device function|no kernel image is available)|hipErrorNoBinaryForGpu|hipErrorInvalidDeviceFunction|hipErrorInvalidImage'
  - line: 'rocBLAS error: Cannot read \S{1,300}TensileLibrary\S{0,40} .{0,60}for GPU arch'
explanation: torch and vLLM are compiled for a list of `gfx` targets, and this GPU's is not on it. An integrated GPU beside the real one can cause this too.
fixes:
  - summary: Find the GPU's target, and use an image built for it, or build vLLM with `PYTORCH_ROCM_ARCH` set to it.
    steps:
      - rocminfo | grep gfx
      - python -c 'import torch; print(torch.cuda.get_arch_list())'
  - summary: If two targets are listed, hide the integrated GPU with `HIP_VISIBLE_DEVICES`.
  - summary: On a Radeon, pose as a supported GPU of its generation, such as `HSA_OVERRIDE_GFX_VERSION=11.0.0` for gfx11.
    caveat: AMD does not support this, and some kernels may crash.
references:
  - https://github.com/vllm-project/vllm/issues/17170
  - https://github.com/pytorch/pytorch/issues/164346
  - https://github.com/ROCm/legacy-rocm-build/issues/6042
examples:
  - 'RuntimeError: HIP error: invalid device function'
  - 'rocBLAS error: Cannot read /opt/rocm/lib/rocblas/library/TensileLibrary.dat: No such file or directory for GPU arch : gfx1103'
  - log: |
      torch.AcceleratorError: CUDA error: device kernel image is invalid (hipErrorInvalidImage)
near_misses:
  - 'RuntimeError: HIP error: invalid device ordinal'
