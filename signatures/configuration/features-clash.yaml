id: features-clash
title: Chunked prefill does not work with this model or another feature
category: configuration
confidence: high
match:
  - message: 'LoRA is not supported with chunked prefill|Speculative decoding and chunked prefill are currently mutually exclusive'
  - message: 'Chunked prefill and hidden-state based draft models|Chunked prefill is not supported for pooling models'
  - message: 'Does not support prefix-enabled attention'
explanation: This release supports each of them, but not in this combination or with this model.
details:
  - text: Chunked prefill turns itself on for contexts above 32K tokens.
    versions: '>=0.5.3,<0.8.0'
fixes:
  - summary: Turn chunked prefill off, with `--enable-chunked-prefill=False`.
    versions: '>=0.5.3,<0.8.5'
  - summary: Turn chunked prefill off.
    versions: '>=0.8.5'
    set: {--enable-chunked-prefill: false}
  - summary: Leave `--enable-chunked-prefill` out.
    versions: '<0.5.3'
    remove: --enable-chunked-prefill
  - summary: Leave `--enable-prefix-caching` out.
    when: {message: '~prefix-enabled'}
    remove: --enable-prefix-caching
references:
  - https://github.com/vllm-project/vllm/blob/v0.5.4/vllm/config.py
  - https://github.com/vllm-project/vllm/issues/5961
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.5.4
      ValueError: LoRA is not supported with chunked prefill yet.
    says: ['--enable-chunked-prefill=False', 'above 32K']
    never_says: ['--no-enable-chunked-prefill', 'Leave']
  - |
    ValueError: Chunked prefill is not supported for pooling models
  - log: |
      AssertionError: Does not support prefix-enabled attention.
    says: '--enable-prefix-caching'
near_misses:
  - |
    ValueError: LoRA is not supported with chunked responses.
