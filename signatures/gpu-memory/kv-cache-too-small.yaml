id: kv-cache-too-small
title: The KV cache can't hold one request of the full context length
category: gpu-memory
confidence: high
match:
  - message: 'max seq len \((?P<wanted_tokens>\d+)\),? \(?(?P<needed_gib>[\d.]+) GiB KV cache is needed, .{0,60} \((?P<available_gib>[\d.]+) GiB\).{0,80}maximum model length is (?P<capacity_tokens>\d+)'
  - message: 'max seq len \((?P<wanted_tokens>\d+)\),? \(?(?P<needed_gib>[\d.]+) GiB KV cache is needed, which is larger than the available KV cache memory(?: \((?P<available_gib>[\d.]+) GiB\))?'
  - message: 'max seq len \((?P<wanted_tokens>\d+)\) is larger than the maximum number of tokens that can be stored in KV cache(?: \((?P<capacity_tokens>\d+)\))?'
compute: [fitting_cache, larger_budget]
explanation: vLLM will not start unless a request of {wanted_tokens} tokens fits.
details:
  - The cache has room for {capacity_tokens}.
  - text: Its size is fixed by `--kv-cache-memory-bytes`, so the message's advice to raise the utilization does nothing.
    when: {--kv-cache-memory-bytes: set, message: '~gpu_memory_utilization'}
fixes:
  - summary: Remove `--num-gpu-blocks-override`, which fixes the size of the cache.
    when: {--num-gpu-blocks-override: set}
    remove: --num-gpu-blocks-override
  - summary: Raise `--kv-cache-memory-bytes` to {larger_kv_cache_bytes} or more.
    increase: {--kv-cache-memory-bytes: '{larger_kv_cache_bytes}'}
    caveat: That holds one request of the full length; give it more to serve several at once.
  - summary: Shorten the context to what fits, with `--max-model-len {fitting_model_len}`.
    lower: {--max-model-len: '{fitting_model_len}'}
    caveat: Longer requests are then refused.
  - summary: Give the cache {cpu_cache_gib} GiB of RAM or more, with `VLLM_CPU_KVCACHE_SPACE`.
    when: {platform: cpu}
    unless: {--kv-cache-memory-bytes: set}
    increase: {VLLM_CPU_KVCACHE_SPACE: '{cpu_cache_gib}'}
  - summary: Give the cache more RAM, by raising `VLLM_CPU_KVCACHE_SPACE` (in GiB).
    when: {message: '~VLLM_CPU_KVCACHE_SPACE'}
  - summary: Give vLLM more of the GPU, with `--gpu-memory-utilization {higher_utilization}`.
    unless: {platform: cpu, message: '~KVCACHE_SPACE'}
    increase: {--gpu-memory-utilization: '{higher_utilization}'}
    caveat: This needs a GPU that nothing else uses, and may not be enough by itself.
  - summary: Keep the context by splitting the model over more GPUs with `--tensor-parallel-size`, or by serving a quantized checkpoint.
    unless: {platform: cpu, message: '~KVCACHE_SPACE', --kv-cache-memory-bytes: set}
  - summary: Lower `--max-model-len`.
    unless: {fitting_model_len: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/core/kv_cache_planning.py
  - https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/worker/worker.py
  - https://github.com/vllm-project/vllm/issues/16118
examples:
  - log: "ValueError: The model's max seq len (65536) is larger than the maximum number of tokens that can be stored in KV cache (21040). Try increasing `gpu_memory_utilization` or decreasing `max_model_len` when initializing the engine."
    says: --max-model-len 20480
  - log: "ValueError: To serve at least one request with the models's max seq len (131072), (16.00 GiB KV cache is needed, which is larger than the available KV cache memory (4.10 GiB). Try increasing `gpu_memory_utilization`."
    says: --max-model-len 32768
  - log: |
      INFO 10-01 08:00:00 [entry.py:100] vLLM API server version 0.35.0
      INFO 10-01 08:00:00 [api_utils.py:286] non-default args: {'model': 'acme/small'}
      ValueError: To serve at least one request with the model's max seq len (40960), (5.62 GiB KV cache is needed, which is larger than the available KV cache memory (2.00 GiB). Based on the available memory, the estimated maximum model length is 14560. The extensible KV cache already takes all device memory left after the model and its activations.
    says: --max-model-len 14336
    never_says: --gpu-memory-utilization
  - log: |
      INFO 10-01 08:00:00 [api_server.py:1839] vLLM API server version 0.11.0
      INFO 10-01 08:00:00 [utils.py:233] non-default args: {'model': 'acme/small', 'kv_cache_memory_bytes': 1073741824}
      ValueError: To serve at least one request with the models's max seq len (32768), (4.00 GiB KV cache is needed, which is larger than the available KV cache memory (1.00 GiB). Based on the available memory, the estimated maximum model length is 8192. Try increasing `gpu_memory_utilization`.
    says: --kv-cache-memory-bytes 4724883456
    never_says: --gpu-memory-utilization
near_misses:
  - 'ValueError: User-specified max_model_len (65536) is greater than the derived max_model_len (max_position_embeddings=32768)'
