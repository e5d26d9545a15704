id: nccl-system-error
title: NCCL could not set up a connection between the GPUs
category: communication
confidence: medium
match:
  message: '[NR]CCL error(?: in: \S+,|:) unhandled system error|ncclSystemError'
  not_message: '/dev/shm|shared memory segment|No space left'
  absent: 'NCCL WARN .{0,80}(?:/dev/shm|shared memory segment)'
collect: 'NCCL WARN (?P<nccl_warning>.{1,160})'
explanation: >-
  A system call failed inside NCCL. On one machine that is usually a container's small `/dev/shm`; across nodes,
  the wrong network interface or RDMA that the container may not use.
details:
  - 'NCCL warned: `{nccl_warning}`.'
fixes:
  - summary: Run again with NCCL's log on, on every node, and read its first `NCCL WARN` line.
    unless: {nccl_warning: set}
    set: {NCCL_DEBUG: INFO}
    basis: test
  - summary: In Docker, start the container with `--ipc=host --cap-add=IPC_LOCK`; on Kubernetes, mount a memory `emptyDir` at `/dev/shm` and add `IPC_LOCK`.
  - summary: Across nodes, set `NCCL_SOCKET_IFNAME` and `GLOO_SOCKET_IFNAME` on each to the interface that reaches the others, before Ray or vLLM starts.
    steps: ip -brief address
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
examples:
  - 'RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)'
near_misses:
  - |
    torch.distributed.DistBackendError: NCCL error in: ProcessGroupNCCL.cpp:1970, unhandled system error (run with NCCL_DEBUG=INFO for details), NCCL version 2.20.5
    Last error:
    Error while creating shared memory segment /dev/shm/nccl-abc (size 4096)
