id: model-runner-lacks-feature
title: Model runner {refusing_runner} does not support {feature}
category: configuration
confidence: high
match:
  message: 'Model Runner (?P<refusing_runner>V[12]) does not (?:yet )?support: (?P<feature>.{1,200}?)(?: \[type=|$)'
explanation: This release has two model runners, each with features that the other lacks.
fixes:
  - summary: Use the first model runner.
    when: {refusing_runner: V2}
    set: {VLLM_USE_V2_MODEL_RUNNER: 0}
  - summary: Use the second model runner.
    when: {refusing_runner: V1}
    set: {VLLM_USE_V2_MODEL_RUNNER: 1}
  - summary: Do without {feature}.
references:
  - https://github.com/vllm-project/vllm/blob/v0.33.0/vllm/config/vllm.py
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.24.0
      ValueError: Model Runner V2 does not yet support: ngram/ngram_gpu speculative decoding
    says: 'VLLM_USE_V2_MODEL_RUNNER=0'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.30.0
      ValueError: Model Runner V1 does not support: adaptive verification
    says: 'VLLM_USE_V2_MODEL_RUNNER=1'
near_misses:
  - |
    ERROR 10-01 08:00:00 [core.py:90] Model Runner V2 does not yet support sleep mode; using the V1 model runner instead.
