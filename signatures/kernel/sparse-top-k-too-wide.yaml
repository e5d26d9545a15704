id: sparse-top-k-too-wide
title: Sparse attention's top-k kernel can't span this context on this GPU
category: kernel
confidence: high
match:
  message: 'persistent_topk would oversubscribe'
explanation: The kernel needs more thread blocks at once the longer the context is. Its fallback needs 128 KiB of shared memory, which RTX cards and DGX Spark do not have.
fixes:
  - summary: Upgrade to vLLM 0.30.0 or later, which has a fallback for such GPUs.
    upgrade_to: 0.30.0
  - summary: Shorten the context, with `--max-model-len 262144`.
    lower: {--max-model-len: 262144}
    caveat: The limit depends on the GPU; on DGX Spark it is about 384,000 tokens.
    basis: test
references:
  - https://github.com/vllm-project/vllm/pull/54110
examples:
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.26.0
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/layers/sparse_attn_indexer.py", line 50, in sparse_attn_indexer
      RuntimeError: persistent_topk would oversubscribe and the FilteredTopK fallback requires >=128KB smem per block (have 101376).
    says: '0.30.0'
near_misses:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/layers/sparse_attn_indexer.py", line 50, in sparse_attn_indexer
    RuntimeError: persistent_topk would need a workspace
