id: rdma-memory-not-registered
title: Memory could not be registered for RDMA
category: communication
confidence: medium
match:
  message: '\bibv_reg_(?:dmabuf_)?mr\w*\b.{0,120}Cannot allocate memory'
  not_message: 'Call to ibv_|[NR]CCL'
explanation: An RDMA adapter reads only memory that is locked, and a process may usually lock little, above all in a container.
fixes:
  - summary: If `ulimit -l` is not `unlimited`, lift that limit; in Docker, with `--ulimit memlock=-1 --cap-add=IPC_LOCK`.
    steps: ulimit -l
references:
  - https://man7.org/linux/man-pages/man2/mlock.2.html
examples:
  - log: |
      RuntimeError: ibv_reg_mr(4096000 B) failed: Cannot allocate memory (12)
    says: memlock
near_misses:
  - 'RuntimeError: Call to ibv_reg_mr failed with error Cannot allocate memory'
