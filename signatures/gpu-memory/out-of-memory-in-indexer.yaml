id: out-of-memory-in-indexer
title: The GPU ran out of memory in sparse attention's indexer
category: gpu-memory
confidence: medium
refines: [out-of-memory, out-of-memory-serving]
match:
  fits: out-of-memory
  phase: [ready, serving]
  raised_in: ':fp\w*4_mqa_logits$|:(?:rocm_)?fp8_mqa_logits$|sparse_attn_indexer\w*\.py|qsa_indexer\.py'
compute: [memory_holders, process_lister, more_headroom]
explanation: >-
  The indexer scores each piece of a prompt against all that came before it. On a long prompt every piece needs a
  larger buffer than the last, so PyTorch can't reuse those that it holds.
details:
  - Other processes hold about {others_gib} of the GPU's {total_gib} GiB.
fixes:
  - summary: Stop the processes that hold {others_gib} GiB (`{process_lister}` lists them), or use a free GPU.
  - summary: Limit that buffer to 64 MiB; the default is 512.
    lower: {VLLM_SPARSE_INDEXER_MAX_LOGITS_MB: 64}
    caveat: Long prompts may be read more slowly.
  - summary: Let PyTorch's allocator grow its segments instead of adding new ones.
    unless: {--enable-sleep-mode: set, --kv-transfer-config: set, --kv-offloading-size: set, platform: [xpu, ascend], message: '~^[XN]PU'}
    set: {PYTORCH_CUDA_ALLOC_CONF: 'expandable_segments:True'}
  - summary: Leave more room outside the KV cache with `--gpu-memory-utilization {lower_utilization}`.
    lower: {--gpu-memory-utilization: '{lower_utilization}'}
  - summary: Shrink the KV cache by a fifth, with `--kv-cache-memory-bytes {smaller_kv_cache_bytes}`.
    lower: {--kv-cache-memory-bytes: '{smaller_kv_cache_bytes}'}
  - summary: Upgrade to vLLM 0.19.0 or later, which limits that buffer.
    upgrade_to: 0.19.0
references:
  - https://github.com/vllm-project/vllm/issues/55569
  - https://github.com/vllm-project/vllm/issues/56457
  - https://github.com/vllm-project/vllm/pull/36178
examples:
  - log: |
      INFO 10-01 08:00:00 [api_server.py:90] vLLM API server version 0.29.0
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 900, in execute_model
        File "/venv/site-packages/vllm/utils/deep_gemm.py", line 90, in fp8_fp4_mqa_logits
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 500.00 MiB.
    says: [VLLM_SPARSE_INDEXER_MAX_LOGITS_MB=64, 'expandable_segments:True']
  - log: |
      INFO 10-01 08:00:00 [api_server.py:90] vLLM API server version 0.18.0
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 900, in execute_model
        File "/venv/site-packages/vllm/utils/deep_gemm.py", line 90, in fp8_mqa_logits
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 4.00 GiB.
    says: 'vllm>=0.19.0'
    never_says: MAX_LOGITS_MB
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 900, in execute_model
      File "/venv/site-packages/vllm/utils/deep_gemm.py", line 90, in fp8_fp4_mqa_logits
    torch.AcceleratorError: CUDA error: an illegal memory access was encountered
