id: sleep-allocator-query-failed
title: Sleep mode's allocator took an unknown query for a failed allocation
category: internal
confidence: high
refines: [out-of-memory, out-of-memory-loading, out-of-memory-kv-cache, out-of-memory-waking-up]
match:
  - message: 'CUDA Error: invalid argument at \S*cumem_allocator\.cpp:119'
  - fits: out-of-memory
    evidence: 'CUDA Error: invalid argument at \S*cumem_allocator\.cpp:119'
explanation: In 0.16 and 0.17 it asks the driver about a feature that older drivers don't know, and then maps no memory. PyTorch reports that as a full GPU, however much is free.
fixes:
  - summary: Upgrade to vLLM 0.18.0 or later, which takes the refusal as a no.
    upgrade_to: 0.18.0
  - summary: Do without sleep mode.
    remove: --enable-sleep-mode
    caveat: The engine then keeps its memory while a trainer runs.
references:
  - https://github.com/vllm-project/vllm/issues/35612
  - https://github.com/vllm-project/vllm/pull/35594
examples:
  - |
    RuntimeError: CUDA Error: invalid argument at /build/csrc/cumem_allocator.cpp:119
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.17.0
      CUDA Error: invalid argument at /build/csrc/cumem_allocator.cpp:119
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/layers/linear.py", line 50, in create_weights
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB. GPU 0 has a total capacity of 79.11 GiB of which 60.00 GiB is free.
    says: '0.18.0'
    never_says: 'tensor-parallel'
near_misses:
  - |
    CUDA Error: out of memory at /build/csrc/cumem_allocator.cpp:139
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB. GPU 0 has a total capacity of 79.11 GiB of which 60.00 GiB is free.
