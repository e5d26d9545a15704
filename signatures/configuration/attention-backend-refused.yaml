id: attention-backend-refused
title: The attention backend that was asked for can't be used
category: configuration
confidence: high
refines: attention-backend-unsupported
match:
  - message: 'Selected backend (?:\w+\.)?(?P<backend>\w+) is not valid for this configuration'
    not_message: 'compute capability|ImportError|ModuleNotFoundError|\[\W?kv_cache_dtype not supported\W?\]'
  - message: '(?:Invalid|Unknown) attention backend:? ''(?P<backend>(?P<given>\w+))''(?:\. Valid \w+ are: (?P<choices>[\w, ''\[]+))?'
  - message: 'Invalid value ''(?P<backend>(?P<given>\w+))'' for VLLM_ATTENTION_BACKEND(?:\. Valid options: (?P<choices>[\w, ''\[]+))?|Attention backend ''(?P<backend>\w+)'' has been removed'
  - message: 'The selected backend, (?P<backend>\w+), ?(?:does not support block size|is not MLA type)'
compute: closest_choice
explanation: '`{backend}` was chosen by hand, and this release either lacks it or can''t use it with this model and these options.'
fixes:
  - summary: Drop `--mm-encoder-attn-backend`, so that vLLM chooses the encoder's backend.
    when: {--mm-encoder-attn-backend: set, message: '~has been removed'}
    remove: --mm-encoder-attn-backend
  - summary: Write `{meant_choice}`.
    unless: {platform: cpu}
    set: {--attention-backend: '{meant_choice}'}
  - summary: Write `{meant_choice}`.
    unless: {platform: cpu}
    versions: '<0.13.0'
    set: {VLLM_ATTENTION_BACKEND: '{meant_choice}'}
  - summary: Drop `--attention-backend`, and with it the KV cache type that only this backend reads.
    when: {--kv-cache-dtype: '~^turboquant|_ds_mla$|nvfp4', message: '~is not valid for this configuration'}
    versions: '>=0.13.0'
    remove: [--attention-backend, --kv-cache-dtype]
  - summary: Drop `--attention-backend`, so that vLLM chooses one that works.
    versions: '>=0.13.0'
    remove: --attention-backend
  - summary: Unset `VLLM_ATTENTION_BACKEND`, so that vLLM chooses one that works.
    versions: '<0.15.0'
    remove: VLLM_ATTENTION_BACKEND
  - summary: On a GPU, write `{meant_choice}`; a CPU has only its own backend.
    when: {platform: cpu}
  - summary: To keep `{backend}`, let the KV cache use the model's dtype.
    when: {message: '~kv_cache_dtype not supported'}
    set: {--kv-cache-dtype: auto}
  - summary: Remove `backend` from `--attention-config`, if it is chosen there.
    when: {--attention-config: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/platforms/cuda.py
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/attention/selector.py
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      ValueError: Selected backend AttentionBackendEnum.FLASH_ATTN is not valid for this configuration. Reason: ['kv_cache_dtype not supported', 'attention sinks not supported']
    says: [Drop `--attention-backend`, --kv-cache-dtype auto]
    never_says: VLLM_ATTENTION_BACKEND
  - |
    ValueError: Invalid attention backend: 'FLASH'. Valid backends are: ['FLASH_ATTN', 'FLASHINFER']
  - |
    ValueError:  The selected backend, ROCM_AITER_MLA,does not support block size 16.
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      ValueError: Unknown attention backend: 'FLASH_ATTENTION'. Valid options are: FLASH_ATTN, TRITON_ATTN
    says: '--attention-backend FLASH_ATTN'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.11.0
      ValueError: Invalid value 'FLASH_INFER' for VLLM_ATTENTION_BACKEND. Valid options: ['FLASH_ATTN', 'FLASHINFER'].
    says: 'VLLM_ATTENTION_BACKEND=FLASHINFER'
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.24.0
      INFO 06-10 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'attention_backend': 'TURBOQUANT', 'kv_cache_dtype': 'turboquant_4bit_nc'}
      ValueError: Selected backend AttentionBackendEnum.TURBOQUANT is not valid for this configuration. Reason: ['attention sinks not supported']
    says: 'only this backend reads'
near_misses:
  - |
    ValueError: Selected backend AttentionBackendEnum.FLASHMLA is not valid for this configuration. Reason: ['compute capability not supported']
