id: out-of-memory-profiling
title: The weights fit the GPU, but the largest batch does not
category: gpu-memory
confidence: high
refines: out-of-memory
match:
  fits: out-of-memory
  phase: profiling
  # The last line of progress alone does not show that the error belongs to that step.
  frame: ':(?:profile_run|determine_available_memory|determine_num_available_blocks|_dummy_run)$'
collect: '(?P<chunked_prefill>Chunked prefill is enabled|chunked_prefill_enabled=True|enable_chunked_prefill=True)'
compute: [memory_holders, process_lister, smaller_batches, more_gpus, weights_share]
explanation: vLLM first runs the largest batch that its limits allow. No KV cache exists yet, so `--gpu-memory-utilization` plays no part.
details:
  - text: The weights alone take {weights_gib} GiB, which leaves almost nothing to work in.
    when: {is_filled_by_weights: true}
  - Other processes hold about {others_gib} of the GPU's {total_gib} GiB.
  - PyTorch has reserved {fragmented_gib} GiB that it can't use in one piece, so the memory is fragmented.
  - This process's tensors take {held_gib} of the GPU's {total_gib} GiB.
  - text: PyTorch hit this assertion in place of its out-of-memory report, as it does on MIG slices and some virtual GPUs.
    when: {message: '~NVML_SUCCESS'}
fixes:
  - summary: Stop the processes that hold {others_gib} GiB (`{process_lister}` lists them), or use a free GPU.
  - summary: Serve a quantized checkpoint or a smaller model, or split this one over more GPUs with `--tensor-parallel-size`.
    when: {is_filled_by_weights: true}
  - summary: Process fewer tokens in a step, with `--max-num-batched-tokens {fewer_batched_tokens}`.
    lower: {--max-num-batched-tokens: '{fewer_batched_tokens}'}
  - summary: Shorten the context, which sizes that batch, with `--max-model-len {shorter_model_len}` and `--max-num-seqs {fewer_sequences}`.
    lower: {--max-model-len: '{shorter_model_len}', --max-num-seqs: '{fewer_sequences}'}
  - summary: Run fewer requests at once, with `--max-num-seqs {fewer_sequences}`.
    unless: {shorter_model_len: set}
    lower: {--max-num-seqs: '{fewer_sequences}'}
  - summary: Allow fewer images or videos in a prompt with `--limit-mm-per-prompt`, since the batch holds the largest ones possible.
    when: {model: '~(?i)vl\b|vision|llava|omni|pixtral|gemma-?3|llama-?4|minicpm-?[vo]|ocr'}
  - summary: Split the model over {gpus_needed} GPUs, with `--tensor-parallel-size {wider_tensor_parallel_size}`.
    unless: {is_filled_by_weights: true}
    increase: {--tensor-parallel-size: '{wider_tensor_parallel_size}'}
references:
  - https://github.com/vllm-project/vllm/issues/9356
examples:
  - log: |
      INFO 10-01 08:00:00 [scheduler.py:205] Chunked prefill is enabled with max_num_batched_tokens=16384.
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu_model_runner.py", line 3500, in profile_run
          self._dummy_run(self.max_num_tokens)
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
    says: --max-num-batched-tokens 8192
  - log: |
      INFO 10-01 08:00:00 [config.py:1472] Using max model len 131072
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/worker/model_runner.py", line 1300, in profile_run
          self.execute_model(model_input, kv_caches)
      torch.OutOfMemoryError: HIP out of memory. Tried to allocate 7.00 GiB.
    says: --max-model-len 32768
    never_says: --max-num-batched-tokens
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_model_runner.py", line 3600, in capture_model
        self._capture_cudagraphs()
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
  - |
    INFO 10-01 08:00:00 [gpu_model_runner.py:2600] Model loading took 14.2 GiB and 9.1 seconds
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
