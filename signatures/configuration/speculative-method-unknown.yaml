id: speculative-method-unknown
title: This vLLM has no such method of speculative decoding for this model
category: configuration
confidence: high
match:
  message: '(?:Unknown|Unsupported) speculative method'
explanation: Speculative decoding needs a method that this release has, and that suits the main model.
fixes:
  - summary: Use a `method` that this release has; the draft's card names the method and the vLLM version that it needs.
  - summary: Run without speculative decoding.
    versions: '>=0.8.3'
    remove: --speculative-config
references:
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/config/speculative.py
examples:
  - |
    NotImplementedError: Unsupported speculative method: 'acme'
near_misses:
  - |
    NotImplementedError: Pipeline parallelism is unsupported with this speculative method
