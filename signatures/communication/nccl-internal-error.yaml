id: nccl-internal-error
title: NCCL gave up with an internal error
category: communication
confidence: medium
match:
  message: '[NR]CCL error(?: in: \S+,|:) internal error|ncclInternalError'
  not_message: '/dev/shm|out of memory'
collect: 'NCCL WARN (?P<nccl_warning>.{1,160})'
explanation: Only NCCL's own log gives the reason. Across nodes, they may have chosen different networks, or run different NCCL versions.
details:
  - 'NCCL warned: `{nccl_warning}`.'
fixes:
  - summary: Run again with NCCL's log on, on every node, and read its first `NCCL WARN` line.
    unless: {nccl_warning: set}
    set: {NCCL_DEBUG: INFO}
    basis: test
  - summary: Across nodes, set `NCCL_SOCKET_IFNAME` and `GLOO_SOCKET_IFNAME` on each to the interface that reaches the others, before Ray or vLLM starts.
    steps: ip -brief address
  - summary: Run the same image on every node, and rule out InfiniBand by using TCP.
    set: {NCCL_IB_DISABLE: '1'}
    caveat: TCP between nodes is much slower.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/6106
  - https://github.com/NVIDIA/nccl/issues/1591
examples:
  - 'RuntimeError: NCCL error: internal error - please report this issue to the NCCL developers'
near_misses:
  - 'RuntimeError: CUDA error: internal error'
