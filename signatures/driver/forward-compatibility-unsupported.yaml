id: forward-compatibility-unsupported
title: The driver is older than this CUDA, and the GPU can't bridge the gap
category: driver
confidence: high
match:
  - message: 'forward compatibility was attempted on non supported HW|cudaErrorCompatNotSupportedOnDevice|CUDA_ERROR_COMPAT_NOT_SUPPORTED'
  - message: 'No CUDA GPUs are available|Failed to infer device type'
    stated_by: 'Error 804: forward compatibility was attempted'
refines: [no-gpu-visible, no-platform-detected]
explanation: A `libcuda` newer than the running driver was loaded, which only data-centre and some professional GPUs allow. It comes from the image's `compat` folder, or from a driver upgrade that awaits a reboot.
fixes:
  - summary: Upgrade the host's driver, until `nvidia-smi` shows a CUDA version at least as high as the image's, and reboot.
  - summary: Or use an image built for a CUDA version no higher than the one in the host's `nvidia-smi`.
references:
  - https://github.com/vllm-project/vllm/issues/5510
  - https://github.com/gpustack/gpustack/issues/1254
examples:
  - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 804: forward compatibility was attempted on non supported HW'
  - |
    /venv/site-packages/torch/cuda/__init__.py:180: UserWarning: CUDA initialization: Unexpected error from cudaGetDeviceCount(). Error 804: forward compatibility was attempted on non supported HW
    RuntimeError: No CUDA GPUs are available
near_misses:
  - 'RuntimeError: No CUDA GPUs are available'
