id: attention-backend-unsupported
title: The attention backend does not support this device or model
category: hardware-support
match:
  - message: 'Selected (?:MLA prefill )?backend (?P<forced>\S+) is not valid for this configuration\. Reason: (?P<reason>\[[^\]]{1,200}\])?'
  - message: 'No valid attention backend found for \w+'
  - message: '^Invalid attention backend for (?!(?:cuda|rocm|xpu|cpu|tpu|hpu|npu)\b)(?P<plugins_device>\w+)$'
  - message: '(?P<forced>Invalid) attention backend for \w+|Attention backend (?P<forced>\S+) is not supported on ROCm'
  - message: 'The selected backend, (?P<forced>\S+), is only supported on|(?P<forced>Flash\w*MLA) is not supported on this device'
explanation: A backend must suit the GPU generation, the data types and the model's kind of attention all at once.
details:
  - {text: 'None does here; the message gives each one''s reason.', when: {forced: unset, plugins_device: unset}}
fixes:
  - summary: Install the release of the `{plugins_device}` plugin that is made for this vLLM; this one names no backend.
  - summary: Let vLLM choose the backend, and keep the KV cache in the model's own type, which more backends read.
    when: {forced: set, kv_cache_dtype: '~^(?!auto|b?float16)'}
    unless: {message: '~kv_cache_dtype not supported'}
    versions: '>=0.13.0'
    remove: [--attention-backend, --kv-cache-dtype]
    caveat: The cache then holds fewer tokens.
  - summary: Let vLLM choose the backend.
    when: {forced: set}
    versions: '>=0.13.0'
    remove: --attention-backend
  - summary: Let vLLM choose the backend.
    when: {forced: set}
    versions: '<0.15.0'
    remove: VLLM_ATTENTION_BACKEND
  - summary: Use the usual 8-bit KV cache, which more backends read.
    when: {message: '~kv_cache_dtype not supported', kv_cache_dtype: '~e5m2|[mn][vx]fp4|turboquant|per_token_head'}
    unless: {forced: set}
    # Before that, the MLA backend that runs on every GPU read no 8-bit cache.
    versions: '>=0.18.0'
    set: {--kv-cache-dtype: fp8}
    basis: test
  - summary: Keep the KV cache in the model's own type.
    when: {message: '~kv_cache_dtype not supported'}
    set: {--kv-cache-dtype: auto}
  - summary: Let vLLM choose the block size.
    when: {message: '~block_size not supported'}
    remove: --block-size
  - summary: Where the reason is the compute capability, use a newer GPU or another model; sparse MLA mostly needs Hopper or data-centre Blackwell.
    unless: {forced: set, plugins_device: set}
  - summary: Select a backend that vLLM's attention feature table lists for this GPU and model.
    when: {forced: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/platforms/cuda.py
  - https://github.com/vllm-project/vllm/blob/v0.14.1/vllm/platforms/rocm.py
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      ValueError: Selected backend FLASH_ATTN is not valid for this configuration. Reason: ['compute capability not supported']
    says: --attention-backend
    never_says: VLLM_ATTENTION_BACKEND
  - 'ValueError: No valid attention backend found for cuda with use_sparse=True. Reasons: {FLASHMLA_SPARSE: [compute capability not supported]}.'
  - 'ValueError: Invalid attention backend for cuda, with use_v1: True use_mla: False'
  - 'NotImplementedError: FlashMLA is not supported on this device'
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.24.0
      INFO 06-10 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'attention_backend': 'FLASHINFER', 'kv_cache_dtype': 'fp8'}
      ValueError: Selected backend FLASHINFER is not valid for this configuration. Reason: ['compute capability not supported']
    says: 'which more backends read'
  - log: |
      INFO 06-10 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'kv_cache_dtype': 'fp8_e5m2'}
      ValueError: No valid attention backend found for cuda with use_mla=True. Reasons: {FLASHMLA: [kv_cache_dtype not supported]}.
    says: Use the usual 8-bit KV cache
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.16.0
      INFO 06-10 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'kv_cache_dtype': 'fp8_e5m2'}
      ValueError: No valid attention backend found for cuda with use_mla=True. Reasons: {TRITON_MLA: [kv_cache_dtype not supported]}.
    never_says: Use the usual 8-bit KV cache
  - log: 'ValueError: Invalid attention backend for flux'
    says: '`flux` plugin'
    never_says: [newer GPU, None does here]
near_misses:
  - "ValueError: Unknown attention backend: 'FLASH'. Valid options are: FLASH_ATTN"
