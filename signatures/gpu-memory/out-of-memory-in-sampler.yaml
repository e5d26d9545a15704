id: out-of-memory-in-sampler
title: The GPU has no room to sample or pool a full batch
category: gpu-memory
confidence: high
refines: [out-of-memory-warming-up, out-of-memory-profiling]
match:
  - message: 'out of memory occurred when warming up (?:sampler|pooler)(?:.{0,60} with (?P<dummy_requests>\d+) dummy)?'
  - message: '(?:CUDA|HIP|XPU|NPU) (?:error: )?out of memory'
    frame: ':_dummy_(?:sampler|pooler)_run\w*$'
  - message: '^Out of memory while warming up the pooler.{0,60} with (?P<dummy_requests>\d+) dummy'
collect: 'warming up (?:sampler|pooler).{0,60} with (?P<dummy_requests>\d+) dummy'
compute: [memory_holders, process_lister, more_headroom, smaller_batches]
explanation: vLLM tries `--max-num-seqs` requests at once during start-up, and the memory for their outputs grows with that number.
details:
  - Other processes hold about {others_gib} of the GPU's {total_gib} GiB.
fixes:
  - summary: Stop the processes that hold {others_gib} GiB (`{process_lister}` lists them), or use a free GPU.
  - summary: Run fewer requests at once, with `--max-num-seqs {fewer_sequences}`.
    lower: {--max-num-seqs: '{fewer_sequences}'}
  - summary: Leave more room outside the KV cache with `--gpu-memory-utilization {lower_utilization}`.
    unless: {phase: profiling}
    lower: {--gpu-memory-utilization: '{lower_utilization}'}
  - summary: Serve a quantized checkpoint, or split the model over more GPUs with `--tensor-parallel-size`.
references:
  - https://github.com/vllm-project/vllm/issues/16570
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/v1/worker/gpu_model_runner.py
examples:
  - log: 'RuntimeError: CUDA out of memory occurred when warming up sampler with 96 dummy requests. Please try lowering `max_num_seqs` or `gpu_memory_utilization` when initializing the engine.'
    says: --max-num-seqs 48
  - "RuntimeError: CUDA out of memory occurred when warming up pooler (task='embed') with 256 dummy requests."
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_model_runner.py", line 90, in _dummy_sampler_run
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
  - log: "RuntimeError: Out of memory while warming up the pooler (task='embed') with 64 dummy requests. Lower `max_num_seqs`."
    says: '--max-num-seqs 32'
near_misses:
  - 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.'
