id: out-of-memory-kv-cache
title: The GPU has less free memory than the KV cache was given
category: gpu-memory
confidence: high
refines: out-of-memory
match:
  fits: out-of-memory
  phase: allocating-kv-cache
  # The last line of progress alone does not show that the error belongs to that step.
  frame: ':_?(?:initialize_kv_cache\w*|initialize_cache|initialize_from_config|init_cache_engine|allocate_kv_cache\w*)$'
compute: [memory_holders, process_lister, more_headroom]
explanation: The cache was sized from a budget, and part of that budget was not free when it was allocated.
details:
  - Other processes hold about {others_gib} of the GPU's {total_gib} GiB.
  - PyTorch has reserved {fragmented_gib} GiB that it can't use in one piece, so the memory is fragmented.
  - This process's tensors take {held_gib} of the GPU's {total_gib} GiB.
  - text: PyTorch hit this assertion in place of its out-of-memory report, as it does on MIG slices and some virtual GPUs.
    when: {message: '~NVML_SUCCESS'}
fixes:
  - summary: Stop the processes that hold {others_gib} GiB (`{process_lister}` lists them), or use a free GPU.
  - summary: Remove `--num-gpu-blocks-override`, so that the cache is sized to fit.
    when: {--num-gpu-blocks-override: set}
    remove: --num-gpu-blocks-override
  - summary: Leave more room outside the KV cache with `--gpu-memory-utilization {lower_utilization}`.
    lower: {--gpu-memory-utilization: '{lower_utilization}'}
  - summary: Shrink the KV cache by a fifth, with `--kv-cache-memory-bytes {smaller_kv_cache_bytes}`.
    lower: {--kv-cache-memory-bytes: '{smaller_kv_cache_bytes}'}
  - summary: Lower `--gpu-memory-utilization` by 0.05 to 0.1, to leave more room outside the KV cache.
    unless: {gpu_memory_utilization: set, --kv-cache-memory-bytes: set, --num-gpu-blocks-override: set}
    versions: '<0.34.0'
  - summary: Check with `{process_lister}` that nothing else takes GPU memory while vLLM starts.
    unless: {others_gib: set, held_gib: set}
    basis: test
  - summary: Serve a quantized checkpoint, or split the model over more GPUs with `--tensor-parallel-size`.
    unless: {lower_utilization: set, smaller_kv_cache_bytes: set, others_gib: set}
references:
  - https://github.com/vllm-project/vllm/issues/7992
examples:
  - log: |
      INFO 10-01 08:00:00 [api_server.py:1839] vLLM API server version 0.11.0
      INFO 10-01 08:00:00 [utils.py:233] non-default args: {'model': 'acme/small', 'kv_cache_memory_bytes': 50000000000}
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu_model_runner.py", line 4000, in initialize_kv_cache
          kv_caches = self.initialize_kv_cache_tensors(kv_cache_config)
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.50 GiB.
    says: --kv-cache-memory-bytes 40000000000
    never_says: --gpu-memory-utilization
near_misses:
  - |
    INFO 10-01 08:00:00 [gpu_model_runner.py:2600] Available KV cache memory: 40.00 GiB
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
