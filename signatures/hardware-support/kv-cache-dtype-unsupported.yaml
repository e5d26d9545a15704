id: kv-cache-dtype-unsupported
title: The attention backend cannot use this KV cache type on this device
category: hardware-support
confidence: high
refines: attention-backend-unsupported
match:
  - message: 'FlashAttention does not support \S+ kv-cache on this device|FP8 KV cache on CPU requires|kv-cache-dtype \S+ (?:requires the SM100|is not supported by (?:MLA attention on CPU|the CPU attention))'
  - message: '(?:No valid attention backend found|is not valid for this configuration).{0,900}\[''?kv_cache_dtype not supported''?\]'
    not_message: 'compute capability not supported|use_mla=True'
explanation: Each backend reads only some quantized cache formats, and only on some devices.
details:
  - {text: FlashAttention 2 cannot read an FP8 cache; version 3 can and needs Hopper., when: {message: '~^FlashAttention'}}
  - {text: 'A draft model inherits the cache type, so its attention must support it too.', when: {--speculative-config: set}}
fixes:
  # Only MLA reads this format, so the attention that refuses it is the draft's.
  - summary: Give the draft model a KV cache in its own type.
    when: {--speculative-config: set, message: '~kv_cache_dtype=fp8_ds_mla.*use_mla=False'}
    set: {--speculative-config: {kv_cache_dtype: auto}}
    versions: '>=0.26.0'
  - summary: Keep the KV cache in the model's own type.
    set: {--kv-cache-dtype: auto}
    caveat: The cache then holds fewer tokens.
  - summary: Upgrade to vLLM 0.26.0 or later, where `kv_cache_dtype` in `--speculative-config` gives the draft model a type of its own.
    when: {--speculative-config: set, message: '~kv_cache_dtype=fp8_ds_mla.*use_mla=False'}
    upgrade_to: 0.26.0
  - summary: Upgrade to vLLM 0.24.0 or later, where FlashInfer serves such drafts with an FP8 cache.
    when: {message: '~non-causal attention not supported', kv_cache_dtype: [fp8, fp8_e4m3]}
    upgrade_to: 0.24.0
  - summary: Use FlashInfer, which reads an FP8 cache on Ampere and later.
    when: {message: '~^FlashAttention'}
    set: {--attention-backend: FLASHINFER}
  - summary: Use a checkpoint that does not ask for a quantized KV cache.
    when: {kv_cache_dtype: auto}
references:
  - https://github.com/vllm-project/vllm/blob/v0.14.1/vllm/v1/attention/backends/flash_attn.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/platforms/cuda.py
  - https://github.com/vllm-project/vllm/issues/41559
examples:
  - log: 'NotImplementedError: FlashAttention does not support fp8 kv-cache on this device.'
    says: --kv-cache-dtype auto
  - "ValueError: Selected backend FLASH_ATTN is not valid for this configuration. Reason: ['kv_cache_dtype not supported']"
  - log: |
      INFO 03-04 10:00:00 [utils.py:9] vLLM API server version 0.30.0
      INFO 03-04 10:00:00 [utils.py:9] non-default args: {'model': 'org/m', 'kv_cache_dtype': 'fp8_ds_mla', 'speculative_config': {'model': 'org/draft'}}
      ValueError: No valid attention backend found for cuda with AttentionSelectorConfig(kv_cache_dtype=fp8_ds_mla, use_mla=False). Reasons: {FLUX: [kv_cache_dtype not supported]}.
    says: Give the draft model
    never_says: Upgrade
near_misses:
  - "ValueError: Selected backend FLASH_ATTN is not valid for this configuration. Reason: ['compute capability not supported']"
