id: rccl-ipc-refused
title: The AMD driver refused to share GPU memory between the ranks
category: communication
refines: [nccl-cuda-error, nccl-system-error]
match:
  - message: 'hipIpcGetMemHandle failed'
  - message: '[NR]CCL error'
    stated_by: 'hipIpcGetMemHandle failed'
explanation: ROCm has two ways to do that, and which one works depends on the host's driver. From 0.20.0 vLLM's images choose the legacy one, which some Radeon hosts refuse.
fixes:
  - summary: Have ROCm share memory the other way.
    set: {HSA_ENABLE_IPC_MODE_LEGACY: 0}
    caveat: If it is 0 already, try 1.
  - summary: If you set `expandable_segments:True` in PyTorch's allocator settings, take it out. Such memory can't be shared by a handle.
    unless: {message: '~[NR]CCL'}
    basis: test
  - summary: Turn peer-to-peer transfers off.
    when: {message: '~[NR]CCL'}
    set: {NCCL_P2P_DISABLE: '1', --disable-custom-all-reduce: true}
    caveat: Traffic between GPUs then goes through host memory, which is slower.
references:
  - https://github.com/ROCm/rocm-systems/issues/2209
  - https://github.com/ROCm/vllm/issues/390
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/torch/distributed/distributed_c10d.py", line 90, in all_reduce
    torch.distributed.DistBackendError: NCCL error in: NCCLUtils.cpp:77, unhandled cuda error
    Last error:
    hipIpcGetMemHandle failed : invalid argument
  - log: |
      box:41:41 [0] transport/p2p.cc:239 NCCL WARN hipIpcGetMemHandle failed : invalid argument
      RuntimeError: NCCL error: unhandled cuda error (run with NCCL_DEBUG=INFO for details)
    says: ['HSA_ENABLE_IPC_MODE_LEGACY=0', NCCL_P2P_DISABLE]
    never_says: expandable_segments
  - log: 'RuntimeError: hipIpcGetMemHandle failed: invalid argument'
    says: expandable_segments
    never_says: NCCL_P2P_DISABLE
near_misses:
  - 'RuntimeError: NCCL error: unhandled cuda error (run with NCCL_DEBUG=INFO for details)'
