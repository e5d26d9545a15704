id: no-memory-for-kv-cache
title: No memory is left for the KV cache
category: gpu-memory
confidence: high
match:
  - line: '^No available memory for the cache blocks'
  - message: 'No available memory for the cache blocks|Cannot auto-fit max_model_len: not enough|leaving none for the KV cache|Externally held weights on device .{0,60} exceed the desired'
collect:
  - '(?P<chunked_prefill>Chunked prefill is enabled|chunked_prefill_enabled=True|enable_chunked_prefill=True)'
  - 'Explicitly set \((?P<explicit_gib>[\d.]+)/[\d.]+\) GiB for KV cache'
  - 'Initializing a (?P<engine>V1) LLM engine'
  - '(?P<is_offloading>CPU offload) is not supported with torch\.compile'
  - 'Estimated CUDA graph memory: (?P<graphs_gib>[\d.]+) GiB'
  - '(?P<graphs_uncounted>CUDA graph memory profiling is disabled)'
compute: [larger_budget, smaller_batches, room_without_graphs]
explanation: vLLM can't start with an empty cache.
details:
  - text: It gets what remains of the memory budget, and nothing remained.
    unless: {explicit_gib: set, message: '~of CPU memory|KVCACHE_SPACE'}
  - text: The weights take {weights_gib} GiB, and the largest batch needs its share too.
    unless: {platform: cpu}
  - The budget was {deficit_gib} GiB short.
  - text: On the CPU backend its size was set to {explicit_gib} GiB.
  - text: Before 0.9.1, the V1 engine also counts other processes' GPU memory against this budget.
    when: {engine: V1}
    versions: '<0.9.1'
fixes:
  - summary: Raise `--kv-cache-memory-bytes`, which counts bytes; `4G` is 4 GiB.
    when: {--kv-cache-memory-bytes: '<1000000'}
    set: {--kv-cache-memory-bytes: 4G}
  - summary: Give the cache 4 GiB of RAM, with `VLLM_CPU_KVCACHE_SPACE=4`.
    when: {platform: cpu}
    increase: {VLLM_CPU_KVCACHE_SPACE: 4}
  - summary: Give the cache 4 GiB of RAM, with `VLLM_CPU_KVCACHE_SPACE=4`.
    when: {message: '~VLLM_CPU_KVCACHE_SPACE|of CPU memory'}
    increase: {VLLM_CPU_KVCACHE_SPACE: 4}
  - summary: Upgrade to vLLM 0.8.3 or later; before it the V1 engine ignores `--cpu-offload-gb`.
    when: {engine: V1, --cpu-offload-gb: '>0'}
    upgrade_to: 0.8.3
  - summary: Upgrade to vLLM 0.8.3 or later; before it the V1 engine ignores `--cpu-offload-gb`.
    when: {engine: V1, is_offloading: set}
    upgrade_to: 0.8.3
  - summary: Give vLLM more of the GPU, with `--gpu-memory-utilization {higher_utilization}`.
    unless: {platform: cpu, message: '~of CPU memory|KVCACHE_SPACE'}
    increase: {--gpu-memory-utilization: '{higher_utilization}'}
    caveat: Other programs on this GPU then have only the rest, and on a small GPU it may not be enough.
  - summary: If `--gpu-memory-utilization` is below 0.95, and that much of the GPU is free, raise it.
    unless: {gpu_memory_utilization: set, platform: cpu, message: '~of CPU memory|KVCACHE_SPACE|already takes all', --kv-cache-memory-bytes: set}
    versions: '<0.34.0'
  - summary: Do without CUDA graphs; the {graphs_gib} GiB set aside for them would leave {cache_without_graphs_gib} GiB for the cache.
    unless: {graphs_uncounted: set}
    versions: '>=0.20.0'
    set: {--enforce-eager: true}
    caveat: Generation is slower.
  - summary: Keep the graphs, and set nothing aside for them; the estimate of {graphs_gib} GiB can be far too high.
    when: {cache_without_graphs_gib: set}
    unless: {graphs_uncounted: set}
    versions: '>=0.20.0'
    set: {VLLM_MEMORY_PROFILER_ESTIMATE_CUDAGRAPHS: '0'}
    caveat: The graphs must then fit outside the budget. If their capture runs out of memory, lower `--gpu-memory-utilization`.
  - summary: Shrink the largest batch, with `--max-num-batched-tokens {fewer_batched_tokens}` and `--max-num-seqs {fewer_sequences}`.
    unless: {platform: cpu, message: '~of CPU memory'}
    lower: {--max-num-batched-tokens: '{fewer_batched_tokens}', --max-num-seqs: '{fewer_sequences}'}
  - summary: Shrink the largest batch, with `--max-model-len {shorter_model_len}` and `--max-num-seqs {fewer_sequences}`.
    unless: {platform: cpu, message: '~of CPU memory'}
    lower: {--max-model-len: '{shorter_model_len}', --max-num-seqs: '{fewer_sequences}'}
  - summary: Split the model over more GPUs with `--tensor-parallel-size`, or serve a quantized checkpoint or a smaller model.
    unless: {platform: cpu, message: '~of CPU memory|KVCACHE_SPACE'}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/core/kv_cache_planning.py
  - https://github.com/vllm-project/vllm/issues/16141
  - https://github.com/vllm-project/vllm/issues/15004
  - https://github.com/vllm-project/vllm/issues/45178
  - https://github.com/vllm-project/vllm/issues/53013
examples:
  - log: |
      INFO 10-01 08:00:00 [api_server.py:1839] vLLM API server version 0.11.0
      INFO 10-01 08:00:00 [utils.py:233] non-default args: {'model': 'acme/small', 'gpu_memory_utilization': 0.5}
      ValueError: No available memory for the cache blocks. Try increasing `gpu_memory_utilization` when initializing the engine.
    says: --gpu-memory-utilization 0.9
  - log: 'ValueError: No available memory for the cache blocks. Try increasing `VLLM_CPU_KVCACHE_SPACE` when initializing the engine.'
    says: VLLM_CPU_KVCACHE_SPACE=4
    never_says: --gpu-memory-utilization
  - 'ValueError: Cannot auto-fit max_model_len: not enough GPU memory available to serve even a single token.'
  - No available memory for the cache blocks.
  - log: 'ValueError: The worker already uses 9.0 GiB (model weights and runtime), more than the 8.0 GiB of CPU memory reserved for it on node 0, leaving none for the KV cache.'
    says: VLLM_CPU_KVCACHE_SPACE=4
    never_says: GPU
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      INFO 03-04 10:00:00 [utils.py:233] non-default args: {'model': 'acme/small', 'gpu_memory_utilization': 0.9}
      INFO 03-04 10:00:00 [core.py:90] Model loading took 21.0 GiB memory and 9.0 seconds
      INFO 03-04 10:00:00 [core.py:90] Available KV cache memory: -1.66 GiB
      ValueError: No available memory for the cache blocks. Try increasing `gpu_memory_utilization` when initializing the engine.
    says: ['1.66 GiB short', 'Split the model']
    never_says: '--gpu-memory-utilization 0.95'
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.26.0
      INFO 06-10 10:00:01 [gpu_model_runner.py:1] Estimated CUDA graph memory: 4.20 GiB total
      INFO 06-10 10:00:01 [gpu_worker.py:1] Available KV cache memory: -1.10 GiB
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/v1/core/kv_cache_utils.py", line 50, in check_enough_kv_cache_memory
      ValueError: No available memory for the cache blocks.
    says: ['leave 3.1 GiB', ESTIMATE_CUDAGRAPHS=0]
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.26.0
      INFO 06-10 10:00:01 [gpu_model_runner.py:1] Estimated CUDA graph memory: 0.40 GiB total
      INFO 06-10 10:00:01 [gpu_worker.py:1] Available KV cache memory: -1.10 GiB
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/v1/core/kv_cache_utils.py", line 50, in check_enough_kv_cache_memory
      ValueError: No available memory for the cache blocks.
    never_says: ['set aside for them', ESTIMATE_CUDAGRAPHS]
  - log: |
      $ vllm serve acme/chat-7b --kv-cache-memory-bytes 4
      ValueError: No available memory for the cache blocks.
    says: '--kv-cache-memory-bytes 4G'
near_misses:
  - 'RuntimeError: No available memory pool for the sleeping engine.'
