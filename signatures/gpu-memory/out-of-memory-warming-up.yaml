id: out-of-memory-warming-up
title: The KV cache left too little GPU memory for graphs and warm-up
category: gpu-memory
confidence: high
refines: out-of-memory
match:
  fits: out-of-memory
  phase: [capturing-graphs, warming-up]
  # The last line of progress alone does not show that the error belongs to that step.
  frame: ':\w*(?:capture|warm_up|warming_up|warmup|_dummy_run)\w*$'
collect: '(?P<chunked_prefill>Chunked prefill is enabled|chunked_prefill_enabled=True|enable_chunked_prefill=True)'
compute: [memory_holders, process_lister, more_headroom, smaller_batches]
explanation: Captured graphs and warm-up batches need memory on top of the weights and the cache, so a higher utilization makes this worse.
details:
  - Other processes hold about {others_gib} of the GPU's {total_gib} GiB.
  - PyTorch has reserved {fragmented_gib} GiB that it can't use in one piece, so the memory is fragmented.
  - This process's tensors take {held_gib} of the GPU's {total_gib} GiB.
  - text: PyTorch hit this assertion in place of its out-of-memory report, as it does on MIG slices and some virtual GPUs.
    when: {message: '~NVML_SUCCESS'}
fixes:
  - summary: Stop the processes that hold {others_gib} GiB (`{process_lister}` lists them), or use a free GPU.
  - summary: Leave more room outside the KV cache with `--gpu-memory-utilization {lower_utilization}`.
    lower: {--gpu-memory-utilization: '{lower_utilization}'}
  - summary: Shrink the KV cache by a fifth, with `--kv-cache-memory-bytes {smaller_kv_cache_bytes}`.
    lower: {--kv-cache-memory-bytes: '{smaller_kv_cache_bytes}'}
  - summary: Lower `--gpu-memory-utilization` by 0.05 to 0.1, to leave more room outside the KV cache.
    unless: {gpu_memory_utilization: set, --kv-cache-memory-bytes: set, --num-gpu-blocks-override: set}
    versions: '<0.34.0'
  - summary: Run fewer requests at once, with `--max-num-seqs {fewer_sequences}`.
    lower: {--max-num-seqs: '{fewer_sequences}'}
  - summary: Skip graph capture with `--enforce-eager`.
    when: {phase: capturing-graphs}
    unless: {enforce_eager: true}
    set: {--enforce-eager: true}
  - summary: Process fewer tokens in a step, with `--max-num-batched-tokens {fewer_batched_tokens}`.
    when: {phase: warming-up}
    lower: {--max-num-batched-tokens: '{fewer_batched_tokens}'}
  - summary: Serve a quantized checkpoint, or split the model over more GPUs with `--tensor-parallel-size`.
    unless: {lower_utilization: set, smaller_kv_cache_bytes: set, fewer_sequences: set, fewer_batched_tokens: set}
references:
  - https://github.com/vllm-project/vllm/issues/19964
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/cache.py
examples:
  - log: |
      INFO 10-01 08:00:00 [api_server.py:1839] vLLM API server version 0.11.0
      INFO 10-01 08:00:00 [utils.py:233] non-default args: {'model': 'acme/small', 'gpu_memory_utilization': 0.97}
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu_model_runner.py", line 3600, in capture_model
          self._capture_cudagraphs()
      torch.AcceleratorError: CUDA error: out of memory
    says: [--gpu-memory-utilization 0.92, --enforce-eager]
  - log: |
      INFO 10-01 08:00:00 [entry.py:100] vLLM API server version 0.35.0
      INFO 10-01 08:00:00 [api_utils.py:286] non-default args: {'model': 'acme/small'}
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu/model_runner.py", line 900, in capture_model
          self.cudagraph_manager.capture()
      torch.AcceleratorError: CUDA error: out of memory
    says: --max-num-seqs 64
    never_says: --gpu-memory-utilization
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_model_runner.py", line 3600, in capture_model
        self._capture_cudagraphs()
    torch.AcceleratorError: CUDA error: operation not permitted when stream is capturing
  - |
    INFO 10-01 08:00:00 [gpu_model_runner.py:2600] Graph capturing finished in 9 secs, took 0.50 GiB
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
