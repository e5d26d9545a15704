id: nccl-nvls-failed
title: NCCL could not set up NVLink multicast
category: communication
confidence: high
refines: [nccl-cuda-error, nccl-system-error]
match:
  - message: 'Failed to bind NVLink SHARP \(NVLS\)'
  - message: '[NR]CCL error'
    stated_by: 'Failed to bind NVLink SHARP \(NVLS\)'
explanation: NVLS needs the NVSwitches and the fabric manager to be in step with the GPUs. They often are not after a GPU reset, or in a virtual machine.
fixes:
  - summary: Turn NVLS off.
    set: {NCCL_NVLS_ENABLE: '0'}
    caveat: Large all-reduces get somewhat slower.
  - summary: Check the fabric manager; rebooting the node puts the fabric back in step.
    steps: systemctl status nvidia-fabricmanager
references:
  - https://github.com/pytorch/pytorch/pull/177472
examples:
  - |
    box:41:41 [0] transport/nvls.cc:158 NCCL WARN Failed to bind NVLink SHARP (NVLS) Multicast memory of size 2097152 : CUDA error 1 'invalid argument'.
    RuntimeError: NCCL error: unhandled cuda error (run with NCCL_DEBUG=INFO for details)
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/torch/distributed/distributed_c10d.py", line 90, in all_reduce
    torch.distributed.DistBackendError: NCCL error in: NCCLUtils.cpp:77, unhandled cuda error (run with NCCL_DEBUG=INFO for details), NCCL version 2.27.3
    Last error:
    Failed to bind NVLink SHARP (NVLS) Multicast memory of size 2097152 : CUDA error 1
near_misses:
  - |
    box:41:41 [0] NCCL INFO NVLS multicast support is available on dev 0
    RuntimeError: NCCL error: unhandled cuda error (run with NCCL_DEBUG=INFO for details)
