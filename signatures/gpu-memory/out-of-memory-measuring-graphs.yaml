id: out-of-memory-measuring-graphs
title: The GPU has no room for the CUDA graphs
category: gpu-memory
confidence: high
refines: [out-of-memory, out-of-memory-warming-up, out-of-memory-profiling, out-of-memory-kv-cache]
match:
  fits: out-of-memory
  frame: ':profile_cudagraph_memory$'
compute: [memory_holders, process_lister, smaller_batches]
explanation: vLLM captures trial graphs to learn their size before it sizes the KV cache, so `--gpu-memory-utilization` plays no part. The trial grows with the largest batch that is captured.
details:
  - Other processes hold about {others_gib} of the GPU's {total_gib} GiB.
  - The weights take {weights_gib} GiB.
fixes:
  - summary: Stop the processes that hold {others_gib} GiB (`{process_lister}` lists them), or use a free GPU.
  - summary: Capture graphs only for smaller batches, with `--max-num-seqs {fewer_sequences}`.
    lower: {--max-num-seqs: '{fewer_sequences}'}
  - summary: Skip graph capture with `--enforce-eager`.
    set: {--enforce-eager: true}
  - summary: Serve a quantized checkpoint, or split the model over more GPUs with `--tensor-parallel-size`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/worker/gpu_worker.py
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.33.0
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 90, in determine_available_memory
        File "/venv/site-packages/vllm/v1/worker/gpu/model_runner.py", line 90, in profile_cudagraph_memory
        File "/venv/site-packages/vllm/v1/worker/gpu/model_runner.py", line 90, in capture_model
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
    says: '--max-num-seqs 64'
    never_says: 'Leave more room'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_model_runner.py", line 90, in profile_cudagraph_memory
      File "/venv/site-packages/vllm/v1/worker/gpu_model_runner.py", line 90, in initialize_kv_cache
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu/model_runner.py", line 90, in capture_model
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
