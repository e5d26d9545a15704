id: speculative-tokens-unsuited-to-draft
title: The number of tokens to propose does not suit the draft
category: configuration
confidence: high
match:
  message: 'must be divisible by n_predict=(?P<predicted>\d+)|supports a maximum of num_speculative_tokens=(?P<predicted>\d+)'
explanation: The draft predicts {predicted} tokens in one pass.
fixes:
  - summary: Propose {predicted} tokens.
    when: {--speculative-config: set}
    set: {--speculative-config: {num_speculative_tokens: '{predicted}'}}
  - summary: Set `num_speculative_tokens` to {predicted}.
    when: {--speculative-config: unset}
references:
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/config/speculative.py
examples:
  - log: |
      ValueError: num_speculative_tokens:5 must be divisible by n_predict=2
    says: 'Set `num_speculative_tokens` to 2'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'speculative_config': {'method': 'mtp', 'num_speculative_tokens': 5}}
      ValueError: num_speculative_tokens:5 must be divisible by n_predict=2
    says: '"num_speculative_tokens": 2'
near_misses:
  - |
    ValueError: hidden_size:5 must be divisible by num_heads=2
