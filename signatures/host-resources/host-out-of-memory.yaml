id: host-out-of-memory
title: The host refused to allocate more RAM
category: host-resources
confidence: high
match:
  - message: 'DefaultCPUAllocator: (?:can.t allocate|not enough) memory|unable to mmap \d+ bytes.{0,400}Cannot allocate memory'
    not_frame: 'ibv_|nixl|mooncake'
  - message: '\[Errno 12\] Cannot allocate memory|^Cannot allocate memory \(os error 12\)|^Unable to allocate [\d.]+ [MGT]iB for an array'
    not_frame: 'ibv_|nixl|mooncake'
explanation: This is the machine's own memory, not a GPU's. Either it is full, or a limit such as `ulimit -v` or strict overcommit is in force.
fixes:
  - summary: Compare the free RAM with the limits, and give the job more.
    steps: free -h; ulimit -v; sysctl vm.overcommit_memory
  - summary: Shrink the KV cache with `VLLM_CPU_KVCACHE_SPACE` (in GiB), or serve a smaller model.
    when: {platform: cpu}
  - summary: Lower `--cpu-offload-gb`, which takes that much RAM for each GPU.
    when: {--cpu-offload-gb: '>0'}
  - summary: Set less RAM aside for swapping the KV cache, with `--swap-space 1`.
    when: {phase: allocating-kv-cache}
    unless: {platform: cpu}
    lower: {--swap-space: 1}
references:
  - https://github.com/vllm-project/vllm/blob/v0.14.1/vllm/config/cache.py
examples:
  - "RuntimeError: [enforce fail at alloc_cpu.cpp:117] err == 0. DefaultCPUAllocator: can't allocate memory: you tried to allocate 8589934592 bytes. Error code 12 (Cannot allocate memory)"
  - 'RuntimeError: unable to mmap 4900000000 bytes from file </models/acme/model.safetensors>: Cannot allocate memory (12)'
  - 'OSError: [Errno 12] Cannot allocate memory'
near_misses:
  - 'RuntimeError: Call to ibv_reg_mr failed with error Cannot allocate memory'
