id: fabric-manager-not-ready
title: CUDA can't start until the fabric manager is running
category: driver
confidence: high
match:
  - message: 'system not yet initialized|cudaErrorSystemNotReady|CUDA_ERROR_SYSTEM_NOT_READY'
  - message: 'No CUDA GPUs are available|Failed to infer device type'
    stated_by: 'Error 802: system not yet initialized'
refines: [no-gpu-visible, no-platform-detected]
compute: fabric_manager_package
explanation: On a machine whose GPUs are joined by NVSwitch, the `nvidia-fabricmanager` service must set them up first. It is missing, stopped or still starting, or its version differs from the driver's. No vLLM option changes this.
fixes:
  - summary: On the host, restart the fabric manager and read its status.
    steps:
      - sudo systemctl restart nvidia-fabricmanager
      - systemctl status nvidia-fabricmanager
  - summary: If it is missing or reports another version, install the one for driver {driver_version}.
    steps:
      - sudo apt-get install {fabric_package}
      - sudo systemctl enable --now nvidia-fabricmanager
  - summary: If it is missing or reports another version, install the fabric manager of exactly the driver's version.
    unless: {fabric_package: set}
    steps: nvidia-smi --query-gpu=driver_version --format=csv,noheader
  - summary: On a rented or shared machine, send the error to its provider, as the service runs outside your container.
references:
  - https://github.com/pytorch/pytorch/issues/35710
  - https://github.com/gpustack/gpustack/issues/1254
examples:
  - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Did you run some cuda functions before calling NumCudaDevices() that might have already set an error? Error 802: system not yet initialized'
  - log: |
      Nvidia driver version: 570.86.15
      RuntimeError: CUDA error: system not yet initialized
    says: nvidia-fabricmanager-570=570.86.15-*
  - |
    /venv/site-packages/torch/cuda/__init__.py:180: UserWarning: CUDA initialization: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized
    RuntimeError: No CUDA GPUs are available
near_misses:
  - 'RuntimeError: The process group is not yet initialized'
