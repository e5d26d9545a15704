id: no-attention-backend-for-options
title: No attention backend supports this combination of options
category: configuration
confidence: high
refines: attention-backend-unsupported
match:
  message: 'No valid attention backend found for \w+ with .{0,2000}?\[(?P<obstacle>block_size|dtype|batch invariance|KV connector|non-causal attention|DCP|PCP) not supported\]'
  not_message: '\[kv_cache_dtype not supported\]'
explanation: vLLM tried each backend for one attention layer. At least one would do, but for a single setting.
fixes:
  - summary: Drop `--block-size`, so that the backend chooses it.
    when: {obstacle: block_size}
    remove: --block-size
  - summary: Run the model in `bfloat16`.
    when: {obstacle: dtype}
    set: {--dtype: bfloat16}
  - summary: Turn batch invariance off.
    when: {obstacle: batch invariance}
    remove: VLLM_BATCH_INVARIANT
  - summary: Run without the KV connector.
    when: {obstacle: KV connector}
    remove: --kv-transfer-config
  - summary: Run without the draft, whose attention looks both ways.
    when: {obstacle: non-causal attention, --speculative-config: set}
    remove: --speculative-config
  - summary: Run without context parallelism.
    when: {obstacle: [DCP, PCP]}
    remove: [--decode-context-parallel-size, --prefill-context-parallel-size]
  - summary: In the message's `Reasons`, find a backend that has only one, and change the setting that it names.
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/platforms/cuda.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/attention/backend.py
  - https://github.com/vllm-project/vllm/issues/40382
examples:
  - log: |
      ValueError: No valid attention backend found for cuda with AttentionSelectorConfig(head_size=128, block_size=8). Reasons: {FLASH_ATTN: [block_size not supported], TRITON_ATTN: [block_size not supported]}.
    says: remove --block-size
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.19.1
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'speculative_config': {'method': 'dflash'}}
      ValueError: No valid attention backend found for cuda with AttentionSelectorConfig(head_size=256). Reasons: {TRITON_ATTN: [non-causal attention not supported]}.
    says: 'remove --speculative-config'
near_misses:
  - |
    ValueError: No valid attention backend found for cuda with AttentionSelectorConfig(head_size=576, use_sparse=True). Reasons: {FLASHMLA_SPARSE: [block_size not supported, compute capability not supported]}.
