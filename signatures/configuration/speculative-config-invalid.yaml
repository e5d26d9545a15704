id: speculative-config-invalid
title: The speculative decoding settings do not say how many tokens to propose
category: configuration
confidence: high
match:
  message: 'num_speculative_tokens must be provided with speculative.model|A speculative model was provided, but .{0,60}num_speculative_tokens'
explanation: vLLM has no default for this method, and the draft's config gives none.
fixes:
  - summary: Say how many tokens to propose; 3 is a fair start.
    when: {--speculative-config: '~\b(?:method|model)\b'}
    set: {--speculative-config: {num_speculative_tokens: 3}}
  - summary: Name a `method` or a draft `model` in `--speculative-config`, and set `num_speculative_tokens` there; 3 is a fair start.
    when: {--speculative-config: set}
    unless: {--speculative-config: '~\b(?:method|model)\b', --spec-model: set, --spec-method: set}
  - summary: Say how many tokens the draft is to propose; 3 is a fair start.
    when: {--spec-model: set}
    set: {--spec-tokens: 3}
  - summary: Say how many tokens the method is to propose; 3 is a fair start.
    when: {--spec-method: set}
    set: {--spec-tokens: 3}
  - summary: Set `num_speculative_tokens`; 3 is a fair start.
    when: {--speculative-config: unset, --spec-model: unset, --spec-method: unset}
  - summary: Run without speculative decoding.
    versions: '>=0.8.3'
    remove: --speculative-config
references:
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/config/speculative.py
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.14.1
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'speculative_config': {'model': 'acme/eagle'}}
      ValueError: num_speculative_tokens must be provided with speculative model unless the draft model config contains an n_predict parameter.
    says: '{"model": "acme/eagle", "num_speculative_tokens": 3}'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.19.1
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'speculative_config': {'max_model_len': 512}}
      ValueError: num_speculative_tokens must be provided with speculative model unless the draft model config contains an n_predict parameter.
    says: Name a `method` or a draft
    never_says: '"num_speculative_tokens": 3'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.30.0
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'spec_model': 'acme/eagle', 'speculative_config': {'enforce_eager': True}}
      ValueError: num_speculative_tokens must be provided with speculative model unless the draft model config contains an n_predict parameter.
    says: --spec-tokens 3
    never_says: Name a `method`
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.30.0
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'spec_method': 'ngram', 'speculative_config': {'enforce_eager': True}}
      ValueError: num_speculative_tokens must be provided with speculative model unless the draft model config contains an n_predict parameter.
    says: --spec-tokens 3
    never_says: Name a `method`
near_misses:
  - |
    ValueError: num_speculative_tokens must be provided as an integer.
