id: no-attention-backend-for-options
title: No attention backend supports this combination of options
category: configuration
confidence: high
refines: attention-backend-unsupported
match:
  message: 'No valid attention backend found for \w+ with .{0,2000}?\[(?:(?P<block>block_size)|(?P<precision>dtype)|(?P<invariance>batch invariance)|(?P<connector>KV connector)) not supported\]'
  not_message: '\[kv_cache_dtype not supported\]'
explanation: vLLM tried each backend for one attention layer. At least one would do, but for a single setting.
fixes:
  - summary: Drop `--block-size`, so that the backend chooses it.
    when: {block: set}
    remove: --block-size
  - summary: Run the model in `bfloat16`.
    when: {precision: set}
    set: {--dtype: bfloat16}
  - summary: Turn batch invariance off.
    when: {invariance: set}
    remove: VLLM_BATCH_INVARIANT
  - summary: Run without the KV connector.
    when: {connector: set}
    remove: --kv-transfer-config
  - summary: In the message's `Reasons`, find a backend that has only one, and change the setting that it names.
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/platforms/cuda.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/attention/backend.py
examples:
  - log: |
      ValueError: No valid attention backend found for cuda with AttentionSelectorConfig(head_size=128, block_size=8). Reasons: {FLASH_ATTN: [block_size not supported], TRITON_ATTN: [block_size not supported]}.
    says: remove --block-size
near_misses:
  - |
    ValueError: No valid attention backend found for cuda with AttentionSelectorConfig(head_size=576, use_sparse=True). Reasons: {FLASHMLA_SPARSE: [block_size not supported, compute capability not supported]}.
