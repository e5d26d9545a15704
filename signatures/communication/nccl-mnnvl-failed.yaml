id: nccl-mnnvl-failed
title: NVLink between the nodes is there, but NCCL can't use it
category: communication
confidence: high
refines: [nccl-system-error, nccl-cuda-error]
match:
  - message: 'MNNVL \(cliqueSize \d+\) is available but not'
  - message: 'NCCL error'
    stated_by: 'NCCL WARN MNNVL \(cliqueSize \d+\) is available but not'
explanation: On GB200 and GB300 racks, GPUs share memory across nodes through the IMEX service, and each container needs one of its channels.
fixes:
  - summary: Run IMEX on every node, and give the container a channel from `/dev/nvidia-caps-imex-channels`; on Kubernetes, claim a `ComputeDomain`.
    steps: nvidia-imex-ctl -N
  - summary: Do without NVLink between the nodes.
    set: {NCCL_MNNVL_ENABLE: 0}
    caveat: Traffic between nodes then takes the network, which is slower.
references:
  - https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/env.html#nccl-mnnvl-enable
examples:
  - |
    torch.distributed.DistBackendError: NCCL error in: NCCLUtils.cpp:90, unhandled system error. Last error: MNNVL (cliqueSize 8) is available but not working on this system.
  - log: |
      node:1:1 [0] mnnvl.cc:60 NCCL WARN MNNVL (cliqueSize 8) is available but not working on this system.
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/distributed/device_communicators/pynccl.py", line 50, in __init__
      RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)
    says: 'NCCL_MNNVL_ENABLE=0'
near_misses:
  - |
    node:1:1 [0] NCCL INFO MNNVL 1 cliqueSize 8
    RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)
