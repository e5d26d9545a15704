id: nccl-cuda-error
title: A CUDA call failed inside NCCL
category: communication
confidence: medium
last_resort: true
match:
  message: '[NR]CCL error(?: in: \S+,|:) unhandled (?:cuda|hip) error|ncclUnhandledCudaError'
  not_message: 'out of memory|driver version is insufficient|illegal memory access|Failed to CUDA (?:host )?[cm]?alloc'
  absent: 'NCCL WARN .{0,40}(?:out of memory|driver version is insufficient|Failed to CUDA (?:host )?[cm]?alloc)'
collect: 'NCCL WARN (?P<nccl_warning>.{1,160})'
explanation: >-
  NCCL does not say which. At start-up it is usually a full GPU, broken peer-to-peer access or a driver too old for
  this NCCL; later, it is usually the trace of a kernel that had already crashed.
details:
  - 'NCCL warned: `{nccl_warning}`.'
fixes:
  - summary: Run again with NCCL's log on, on every node, and read its first `NCCL WARN` line.
    unless: {nccl_warning: set}
    set: {NCCL_DEBUG: INFO}
    basis: test
  - summary: Check that no other process holds these GPUs' memory.
    unless: {platform: rocm, phase: serving}
    steps: nvidia-smi
    basis: test
  - summary: On a machine with NVSwitches, such as eight H100s, rule out NVLink multicast.
    unless: {platform: rocm, phase: serving, world_size: '<3', gpu_name: '~RTX|A\d0|L4|T4|V100'}
    set: {NCCL_NVLS_ENABLE: '0'}
    basis: test
  - summary: Rule out peer-to-peer transfers.
    unless: {phase: serving}
    set: {NCCL_P2P_DISABLE: '1', --disable-custom-all-reduce: true}
    caveat: Traffic between GPUs then goes through host memory, which is slower.
    basis: test
  - summary: Look for the kernel that crashed first, without graphs and with synchronous launches.
    when: {phase: serving}
    set: {--enforce-eager: true, CUDA_LAUNCH_BLOCKING: '1'}
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/6732
  - https://github.com/vllm-project/vllm/issues/12625
examples:
  - 'RuntimeError: NCCL error: unhandled cuda error (run with NCCL_DEBUG=INFO for details)'
near_misses:
  - |
    box:41:41 [0] include/alloc.h:123 NCCL WARN Cuda failure 2 'out of memory'
    RuntimeError: NCCL error: unhandled cuda error (run with NCCL_DEBUG=INFO for details)
