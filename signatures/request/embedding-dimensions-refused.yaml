id: embedding-dimensions-refused
title: The model does not offer embeddings of the size that was asked for
category: request
confidence: high
match:
  message: 'does not support (?i:matryoshka)|only supports .{1,200} (?i:matryoshka) dimensions'
explanation: Only a model that was trained for it (Matryoshka) can shorten its embeddings, and some clients send `dimensions` by default.
fixes:
  - summary: Leave `dimensions` out of the request.
  - summary: If the model's card says that it was trained so, tell vLLM.
    unless: {message: '~only supports'}
    set: {--hf-overrides: {is_matryoshka: true}}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/pooling_params.py
examples:
  - log: |
      ValueError: Model 'acme/embed' does not support matryoshka representation, changing output dimensions will lead to poor results.
    says: 'is_matryoshka'
near_misses:
  - |
    ValueError: Model 'acme/embed' does not support mean pooling.
