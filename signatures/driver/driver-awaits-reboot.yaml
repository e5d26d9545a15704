id: driver-awaits-reboot
title: The driver's libraries and its kernel module differ in version
category: driver
confidence: high
refines: [nvml-failed, no-platform-detected, no-gpu-visible]
match:
  - line: '^Failed to initialize NVML: Driver/library version mismatch'
  - message: '(?i)driver/library version mismatch|RM has detected an NVML/RM version mismatch'
  - message: 'Failed to infer device type|No CUDA GPUs are available'
    stated_by: '[Dd]river/library version mismatch|NVML/RM version mismatch'
explanation: The driver's packages were upgraded, often unattended, while the old kernel module stayed loaded.
fixes:
  - summary: Reboot the host.
  - summary: If that does not cure it, compare the loaded module with the installed one, and remove the leftovers of the other driver.
    steps: cat /proc/driver/nvidia/version; modinfo -F version nvidia
references:
  - https://github.com/lyulyul/shine-cluster/issues/30
examples:
  - 'pynvml.NVMLError_LibRmVersionMismatch: RM has detected an NVML/RM version mismatch.'
  - 'Failed to initialize NVML: Driver/library version mismatch'
  - |
    /venv/site-packages/torch/cuda/__init__.py:180: UserWarning: CUDA initialization: NVML failed: Driver/library version mismatch
    RuntimeError: No CUDA GPUs are available
near_misses:
  - 'RuntimeError: Version mismatch: this is the cffi package version 1.15'
