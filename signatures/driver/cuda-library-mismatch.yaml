id: cuda-library-mismatch
title: The CUDA driver library does not match the loaded driver
category: driver
confidence: high
match:
  - message: 'unsupported display driver / cuda driver combination|cudaErrorSystemDriverMismatch|CUDA_ERROR_SYSTEM_DRIVER_MISMATCH'
  - message: 'No CUDA GPUs are available|Failed to infer device type'
    stated_by: 'Error 803: system has unsupported display driver'
refines: [no-gpu-visible, no-platform-detected]
explanation: In a container, the image's own `libcuda` from its `compat` folder was loaded in place of the host's, which is newer. Outside one, the driver was upgraded without a reboot.
fixes:
  - summary: In a container, put the host's driver libraries first.
    set: {LD_LIBRARY_PATH: '/usr/local/nvidia/lib64:/usr/local/nvidia/lib:/usr/lib/x86_64-linux-gnu:/usr/local/cuda/lib64'}
    caveat: Keep any other folders that you have in it, except `compat`. On Arm the folder is `aarch64-linux-gnu`.
  - summary: Turn the forward-compatibility libraries off; they are only for older drivers.
    when: {VLLM_ENABLE_CUDA_COMPATIBILITY: set}
    remove: VLLM_ENABLE_CUDA_COMPATIBILITY
  - summary: If `nvidia-smi` fails on the host too, reboot it.
references:
  - https://github.com/gpustack/gpustack/issues/4678
  - https://github.com/vllm-project/vllm/issues/33447
examples:
  - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 803: system has unsupported display driver / cuda driver combination'
  - |
    /venv/site-packages/torch/cuda/__init__.py:180: UserWarning: CUDA initialization: Unexpected error from cudaGetDeviceCount(). Error 803: system has unsupported display driver / cuda driver combination
    RuntimeError: No CUDA GPUs are available
near_misses:
  - |
    /venv/site-packages/torch/cuda/__init__.py:180: UserWarning: CUDA initialization: Unexpected error from cudaGetDeviceCount(). Error 804: forward compatibility was attempted on non supported HW
    RuntimeError: No CUDA GPUs are available
