id: unsupported-by-v1
title: The V1 engine does not support {feature}
category: configuration
confidence: high
match:
  - message: '(?P<forced>VLLM_USE_V1=1) is not supported with (?P<feature>.{1,120}?)\.?(?: \[type|$|\. )'
  - message: '\bV1 (?:LoRA )?(?:does not support|does not yet support) (?P<feature>[\w -]{1,60}?)(?: yet| at the moment)?[.,]'
  - message: '(?P<feature>^[\w -]{1,60}) is not (?:yet )?supported (?:on|in) (?:vLLM )?V1'
  - message: '(?P<feature>^[\w -]{1,60}) is not supported\. We recommend to remove'
explanation: vLLM's V1 engine lacks some features of the older V0 engine, which was removed in 0.11.0.
details:
  - '`{forced}` forbids falling back to V0.'
fixes:
  - summary: Unset `VLLM_USE_V1`, so that vLLM falls back to V0 by itself.
    when: {forced: set}
    versions: '<0.11.0'
    remove: VLLM_USE_V1
  - summary: Use the V0 engine.
    unless: {forced: set}
    versions: '<0.11.0'
    set: {VLLM_USE_V1: 0}
  - summary: Write the processor as a `LogitsProcessor` class, and load it with `--logits-processors`.
    when: {feature: '~logits processors'}
    versions: '>=0.10.1'
  - summary: Drop `--max-num-partial-prefills` and `--max-long-partial-prefills`, which ask for it.
    when: {feature: '~^Concurrent Partial Prefill'}
    remove: [--max-num-partial-prefills, --max-long-partial-prefills]
  - summary: Do without {feature}.
    unless: {feature: '~^Compute Capability|^device type|^\[|^Concurrent Partial Prefill'}
references:
  - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/engine/arg_utils.py
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/v1/engine/processor.py
  - https://github.com/vllm-project/vllm/issues/18592
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.9.1
      NotImplementedError: VLLM_USE_V1=1 is not supported with --kv-cache-dtype.
    says: Unset `VLLM_USE_V1`
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.14.1
      ValueError: vLLM V1 does not support per request user-provided logits processors.
    says: --logits-processors
    never_says: VLLM_USE_V1
  - |
    NotImplementedError: Concurrent Partial Prefill is not supported. We recommend to remove Concurrent Partial Prefill from your config.
  - |
    RuntimeError: Legacy input mapper is not supported in V1
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.19.1
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'max_num_partial_prefills': 4}
      NotImplementedError: Concurrent Partial Prefill is not supported. We recommend to remove Concurrent Partial Prefill from your config.
    says: Drop `--max-num-partial-prefills`
near_misses:
  - |
    ValueError: The TPU backend does not support pooling yet.
