id: fabric-manager-mismatch
title: The fabric manager's version differs from the driver's
category: driver
confidence: high
refines: fabric-manager-not-ready
match:
  - message: 'system not yet initialized|cudaErrorSystemNotReady|CUDA_ERROR_SYSTEM_NOT_READY|No CUDA GPUs are available'
    stated_by: 'driver interface version (?P<fabric_version>\d[\d.]*\d) do(?:es)?n.t match with driver version (?P<loaded_driver>\d[\d.]*\d)'
  - line: 'driver interface version (?P<fabric_version>\d[\d.]*\d) do(?:es)?n.t match with driver version (?P<loaded_driver>\d[\d.]*\d)'
compute: fabric_manager_package
explanation: Fabric manager {fabric_version} refuses to start beside driver {loaded_driver}. Without it, CUDA fails with error 802 on a machine whose GPUs are joined by NVSwitch.
fixes:
  - summary: On the host, install fabric manager {loaded_driver} and restart it.
    steps:
      - sudo apt-get install {fabric_package}
      - sudo systemctl restart nvidia-fabricmanager
    caveat: This is the package for Debian and Ubuntu. If your repository no longer has that version, upgrade the driver and the fabric manager together.
  - summary: Then check that CUDA starts.
    steps: python -c 'import torch; print(torch.ones(1, device="cuda"))'
    basis: test
references:
  - https://github.com/NVIDIA/gpu-operator/issues/544
  - https://github.com/NVIDIA/apt-packaging-fabric-manager/issues/1
  - https://github.com/NVIDIA/gpu-driver-container/pull/451
examples:
  - log: |
      RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized
      Oct 01 08:00:00 node1 nv-fabricmanager[900]: fabric manager NVIDIA GPU driver interface version 535.104.05 don't match with driver version 535.183.01. Please update with matching NVIDIA driver package.
    says: nvidia-fabricmanager-535=535.183.01-*
  - log: "nv-fabricmanager[900]: fabric manager NVIDIA GPU driver interface version 570.86.15 don't match with driver version 580.65.06."
    says: nvidia-fabricmanager=580.65.06-*
near_misses:
  - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized'
