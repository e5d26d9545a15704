id: model-needs-fp8-kv-cache
title: This model's attention keeps its KV cache only in FP8
category: configuration
confidence: high
match:
  message: 'only supports fp8 kv-cache'
explanation: Its kernels have no 16-bit cache, and `auto` does not choose FP8 in every release.
fixes:
  - summary: Keep the KV cache in FP8.
    set: {--kv-cache-dtype: fp8}
    caveat: That is the format in which the model's authors serve it.
references:
  - https://github.com/vllm-project/vllm/pull/45091
  - https://github.com/vllm-project/vllm/pull/55134
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      AssertionError: DeepseekV4 only supports fp8 kv-cache format for now, got auto
    says: '--kv-cache-dtype fp8'
near_misses:
  - |
    AssertionError: This kernel only supports fp8 weights
