id: speculation-needs-block-manager
title: Speculative decoding needs the second block manager
category: configuration
confidence: high
match:
  message: 'Speculative decoding requires usage of the V2 block manager'
explanation: Only that block manager can reserve cache slots for proposed tokens, and in this release it is not the default.
fixes:
  - summary: Use the second block manager.
    set: {--use-v2-block-manager: true}
references:
  - https://github.com/vllm-project/vllm/blob/v0.5.4/vllm/config.py
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.5.4
      ValueError: Speculative decoding requires usage of the V2 block manager. Enable it with --use-v2-block-manager.
    says: 'set --use-v2-block-manager'
near_misses:
  - |
    ValueError: Speculative decoding requires usage of a draft model.
