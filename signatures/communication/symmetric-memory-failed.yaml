id: symmetric-memory-failed
title: The GPUs could not set up shared memory for the fast all-reduce
category: communication
confidence: high
refines: [invalid-device-ordinal, fabric-manager-not-ready, cuda-unknown-error]
match:
  message: 'CUDA driver error'
  not_message: 'out of memory'
  frame: '_symmetric_memory/|device_communicators/symm_mem\.py'
  not_frame: 'flashinfer'
explanation: From 0.11.0 vLLM uses PyTorch's symmetric memory by default on Hopper and Blackwell. It needs NVLink multicast, which fails on some PCIe, virtual and partly assigned machines, whatever the driver's wording.
fixes:
  - summary: Turn it off.
    set: {VLLM_ALLREDUCE_USE_SYMM_MEM: 0}
    caveat: Some all-reduces get slightly slower.
  - summary: On a machine with NVSwitches, check the fabric manager.
    steps: systemctl status nvidia-fabricmanager
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/26525
  - https://github.com/vllm-project/vllm/issues/25937
examples:
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/distributed/device_communicators/symm_mem.py", line 90, in __init__
        File "/venv/site-packages/torch/distributed/_symmetric_memory/__init__.py", line 90, in rendezvous
      RuntimeError: CUDA driver error: invalid device ordinal
    says: 'VLLM_ALLREDUCE_USE_SYMM_MEM=0'
near_misses:
  - 'RuntimeError: CUDA driver error: invalid device ordinal'
