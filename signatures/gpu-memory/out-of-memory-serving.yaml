id: out-of-memory-serving
title: The GPU ran out of memory under load
category: gpu-memory
confidence: high
refines: out-of-memory
match:
  fits: out-of-memory
  phase: [ready, serving]
  # A trainer that shares the process runs out of memory after start-up too.
  frame: '\bvllm(?:_ascend|_gaudi)?/'
collect: '(?P<chunked_prefill>Chunked prefill is enabled|chunked_prefill_enabled=True|enable_chunked_prefill=True)'
compute: [memory_holders, process_lister, more_headroom, smaller_batches]
explanation: A real batch needed more working memory than the KV cache leaves free. Long prompts with `prompt_logprobs`, and large images, can exceed what vLLM measured at start-up.
details:
  - Other processes hold about {others_gib} of the GPU's {total_gib} GiB.
  - PyTorch has reserved {fragmented_gib} GiB that it can't use in one piece, so the memory is fragmented.
  - This process's tensors take {held_gib} of the GPU's {total_gib} GiB.
  - text: PyTorch hit this assertion in place of its out-of-memory report, as it does on MIG slices and some virtual GPUs.
    when: {message: '~NVML_SUCCESS'}
fixes:
  - summary: Stop the processes that hold {others_gib} GiB (`{process_lister}` lists them), or use a free GPU.
  - summary: Let PyTorch's allocator grow its segments instead of fragmenting.
    when: {fragmented_gib: set}
    unless: {--enable-sleep-mode: set, --kv-transfer-config: set, platform: [xpu, ascend], message: '~^[XN]PU'}
    set: {PYTORCH_CUDA_ALLOC_CONF: 'expandable_segments:True'}
  - summary: Leave more room outside the KV cache with `--gpu-memory-utilization {lower_utilization}`.
    lower: {--gpu-memory-utilization: '{lower_utilization}'}
  - summary: Shrink the KV cache by a fifth, with `--kv-cache-memory-bytes {smaller_kv_cache_bytes}`.
    lower: {--kv-cache-memory-bytes: '{smaller_kv_cache_bytes}'}
  - summary: Lower `--gpu-memory-utilization` by 0.05 to 0.1, to leave more room outside the KV cache.
    unless: {gpu_memory_utilization: set, --kv-cache-memory-bytes: set, --num-gpu-blocks-override: set}
    versions: '<0.34.0'
  - summary: Leave room outside the KV cache, which by default takes all that start-up leaves, with `--gpu-memory-utilization 0.9`.
    when: {vllm_version: set}
    unless: {gpu_memory_utilization: set, platform: [xpu, ascend, hpu]}
    versions: '>=0.34.0'
    lower: {--gpu-memory-utilization: 0.9}
  - summary: Process fewer tokens in a step, with `--max-num-batched-tokens {fewer_batched_tokens}`.
    lower: {--max-num-batched-tokens: '{fewer_batched_tokens}'}
  - summary: Process long prompts in pieces, with `--enable-chunked-prefill`.
    unless: {chunked_prefill: set}
    versions: '<0.8.0'
    set: {--enable-chunked-prefill: true}
  - summary: Run fewer requests at once, with `--max-num-seqs {fewer_sequences}`.
    unless: {fewer_batched_tokens: set}
    lower: {--max-num-seqs: '{fewer_sequences}'}
  - summary: Serve a quantized checkpoint, or split the model over more GPUs with `--tensor-parallel-size`.
    unless: {lower_utilization: set, smaller_kv_cache_bytes: set, fewer_sequences: set, fewer_batched_tokens: set}
references:
  - https://github.com/vllm-project/vllm/issues/5550
  - https://github.com/vllm-project/vllm/issues/5067
examples:
  - log: |
      INFO 10-01 08:00:00 [api_server.py:1839] vLLM API server version 0.11.0
      INFO 10-01 08:00:00 [utils.py:233] non-default args: {'model': 'acme/small'}
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 440, in execute_model
          output = self.model_runner.execute_model(scheduler_output)
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 800.00 MiB. GPU 0 has a total capacity of 80.00 GiB of which 300.00 MiB is free. Including non-PyTorch memory, this process has 79.70 GiB memory in use. Of the allocated memory 72.00 GiB is allocated by PyTorch, and 7.00 GiB is reserved by PyTorch but unallocated.
    says: ['expandable_segments:True', --gpu-memory-utilization 0.84]
    never_says: Other processes
  - log: |
      INFO 10-01 08:00:00 [entry.py:100] vLLM API server version 0.35.0
      INFO 10-01 08:00:00 [api_utils.py:286] non-default args: {'model': 'acme/small'}
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 900, in execute_model
          output = self.model_runner.execute_model(scheduler_output)
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 800.00 MiB.
    says: --gpu-memory-utilization 0.9
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 440, in execute_model
        output = self.model_runner.execute_model(scheduler_output)
    torch.AcceleratorError: CUDA error: an illegal memory access was encountered
  - |
    INFO 10-01 08:00:00 [core.py:210] init engine (profile, create kv cache, warmup model) took 30.00 seconds
    Traceback (most recent call last):
      File "/home/me/train.py", line 80, in <module>
        optimizer.step()
      File "/venv/site-packages/torch/optim/adam.py", line 200, in step
        self._init_group(group)
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
