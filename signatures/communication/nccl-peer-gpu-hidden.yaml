id: nccl-peer-gpu-hidden
title: NCCL can't see another rank's GPU on the same host
category: communication
confidence: high
refines: nccl-system-error
match:
  - message: 'nvmlDeviceGetHandleByPciBusId\(\) failed: Not Found'
  - message: '[NR]CCL error'
    stated_by: 'nvmlDeviceGetHandleByPciBusId\(\) failed: Not Found'
explanation: >-
  NCCL takes the ranks to be on one host and looks up each other's GPUs, but this one is hidden. That happens when
  containers on one machine are each given only their own GPU.
fixes:
  - summary: Run all of this machine's ranks in one container that sees all their GPUs.
  - summary: Or give every container all the GPUs (`--gpus all`), and select its own with `CUDA_VISIBLE_DEVICES`.
references:
  - https://github.com/vllm-project/vllm/issues/14093
examples:
  - |
    box:41:41 [0] misc/nvmlwrap.cc:187 NCCL WARN nvmlDeviceGetHandleByPciBusId() failed: Not Found
    RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/torch/distributed/distributed_c10d.py", line 90, in all_reduce
    torch.distributed.DistBackendError: NCCL error in: NCCLUtils.cpp:77, unhandled system error (run with NCCL_DEBUG=INFO for details), NCCL version 2.27.3
    Last error:
    nvmlDeviceGetHandleByPciBusId() failed: Not Found
near_misses:
  - 'RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)'
