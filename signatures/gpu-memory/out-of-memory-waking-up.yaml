id: out-of-memory-waking-up
title: The GPU had no room for the sleeping engine to wake up
category: gpu-memory
confidence: high
refines: [out-of-memory-serving, out-of-memory-kv-cache, out-of-memory-warming-up]
# The API server goes on answering, but the engine is left half awake.
fatal: true
match:
  - message: 'out of memory'
    frame: ':wake_up$'
  - message: 'out of memory'
    evidence: 'Call to wake_up method failed: .{0,200}out of memory'
  - message: 'CUDA Error: out of memory at \S*cumem_allocator'
    phase: [ready, serving]
compute: [process_lister, more_headroom]
explanation: Waking up takes back all the memory that sleep released, and something else now holds part of it.
fixes:
  - summary: Free the GPU before waking the engine. In a training loop, offload the trainer and call `torch.cuda.empty_cache()` first.
  - summary: Restart this engine, as a failed wake-up can leave it unable to wake again.
  - summary: Give the engine less to take back, with `--gpu-memory-utilization {lower_utilization}`.
    lower: {--gpu-memory-utilization: '{lower_utilization}'}
references:
  - https://github.com/vllm-project/vllm/issues/13941
  - https://github.com/vllm-project/vllm/pull/34600
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/device_allocator/cumem.py", line 230, in wake_up
        create_and_map(handle)
    RuntimeError: CUDA Error: out of memory at /src/csrc/cumem_allocator.cpp:70
  - 'Exception: Call to wake_up method failed: CUDA Error: out of memory at /src/csrc/cumem_allocator.cpp:70'
  - |
    INFO 03-04 10:00:00 [core.py:90] init engine (profile, create kv cache, warmup model) took 30.00 seconds
    INFO:     Application startup complete.
    RuntimeError: CUDA Error: out of memory at /src/csrc/cumem_allocator.cpp:70
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/device_allocator/cumem.py", line 230, in wake_up
        create_and_map(handle)
    RuntimeError: CUDA Error: invalid argument at /src/csrc/cumem_allocator.cpp:70
