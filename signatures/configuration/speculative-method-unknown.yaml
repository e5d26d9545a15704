id: speculative-method-unknown
title: This vLLM has no such method of speculative decoding for this model
category: configuration
confidence: high
match:
  message: '(?:Unknown|Unsupported) speculative method(?:\W{1,3}(?P<given>\w+))?'
table:
  key: given
  rows:
    ~.+: {flag: --speculative-config.method}
compute: closest_choice
explanation: Speculative decoding needs a method that this release has, and that suits the main model.
fixes:
  - summary: Run without speculative decoding; this release finds no MTP layers in this model's config.
    when: {given: mtp}
    remove: --speculative-config
  - summary: Upgrade to vLLM {choice_release} or later, which has `{given}`.
    steps: pip install --upgrade {choice_pin}
  - summary: Upgrade to vLLM {choice_release} or later, which has `{given}`.
    unless: {choice_pin: set}
  - summary: To speculate, use a checkpoint that has MTP layers and a vLLM that knows them, or the `ngram` method.
    when: {given: mtp}
  - summary: Use a `method` that this release has; the draft's card names the method and the vLLM version that it needs.
    unless: {given: mtp}
  - summary: Run without speculative decoding.
    versions: '>=0.8.3'
    remove: --speculative-config
references:
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/config/speculative.py
examples:
  - |
    NotImplementedError: Unsupported speculative method: 'acme'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      NotImplementedError: Unsupported speculative method: 'mtp'
    says: 'has MTP layers'
    never_says: 'Upgrade'
near_misses:
  - |
    NotImplementedError: Pipeline parallelism is unsupported with this speculative method
