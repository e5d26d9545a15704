id: speculative-draft-not-named
title: The speculative decoding settings name no draft
category: configuration
confidence: high
match:
  message: 'num_speculative_tokens was provided (?:but )?without speculative.model'
explanation: Something has to propose the tokens, either a draft model or a method that needs none.
fixes:
  - summary: Name a draft `model`, or a `method` that needs none, such as `ngram`.
  - summary: Run without speculative decoding.
    versions: '>=0.8.3'
    remove: --speculative-config
references:
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/config/speculative.py
examples:
  - |
    ValueError: num_speculative_tokens was provided but without speculative model.
near_misses:
  - |
    ValueError: num_speculative_tokens was provided twice.
