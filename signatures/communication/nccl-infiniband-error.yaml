id: nccl-infiniband-error
title: NCCL's InfiniBand or RoCE transport failed
category: communication
confidence: medium
refines: [nccl-internal-error, nccl-system-error]
match:
  - message: 'Call to ibv_(?P<verb>(?:reg|create|modify)_\w+) failed|NET/IB ?: Got completion (?:from peer|with error)'
  - message: '[NR]CCL error(?: in: \S+,|:) (?:unhandled system|internal) error'
    stated_by: 'NCCL WARN (?:Call to (?P<verb>ibv_(?:reg|create|modify)_\w+) failed|NET/IB ?: Got completion (?:from peer|with error))'
explanation: NCCL chose RDMA between the nodes, and it does not work as it is set up.
details:
  - text: Registering memory usually fails because the process may not lock enough of it.
    when: {verb: '~reg_|create_'}
  - text: The adapter or GID that it chose may have no path to the other node, or that node may have died.
    unless: {verb: '~reg_|create_'}
fixes:
  - summary: If `ulimit -l` is not `unlimited`, lift that limit; in Docker, with `--ulimit memlock=-1 --cap-add=IPC_LOCK`.
    when: {verb: '~reg_|create_'}
  - summary: On each node, name the adapters that link the nodes in `NCCL_IB_HCA`, and check that their ports are active.
    unless: {verb: '~reg_|create_'}
    steps: ibv_devinfo
  - summary: Use TCP instead, on every node.
    set: {NCCL_IB_DISABLE: '1'}
    caveat: TCP between nodes is much slower.
references:
  - https://github.com/NVIDIA/nccl/issues/1814
  - https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting/networking_troubleshooting.html
examples:
  - log: |
      box:41:41 [0] misc/ibvwrap.cc:262 NCCL WARN Call to ibv_reg_mr_iova2 failed with error Cannot allocate memory
      RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)
    says: memlock
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/torch/distributed/distributed_c10d.py", line 90, in all_reduce
      torch.distributed.DistBackendError: NCCL error in: NCCLUtils.cpp:77, unhandled system error (run with NCCL_DEBUG=INFO for details), NCCL version 2.27.3
      Last error:
      Call to ibv_modify_qp failed with error Connection timed out
    says: 'NCCL_IB_HCA'
    never_says: 'memlock'
near_misses:
  - |
    box:41:41 [0] NCCL INFO NET/IB : No device found.
    RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)
  - |
    box:41:41 [0] misc/ibvwrap.cc:120 NCCL WARN Call to ibv_open_device failed
    RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)
