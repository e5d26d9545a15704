id: structured-output-option-needs-backend
title: '`{setting}` needs a structured-output backend that has it'
category: configuration
confidence: high
match:
  message: '(?P<setting>disable_any_whitespace|disable_additional_properties) is only supported for (?:the )?(?P<backend>xgrammar|guidance)'
explanation: With the default, `auto`, vLLM may pick a backend that lacks the setting, so the backend has to be named.
fixes:
  - summary: Use the `{backend}` backend for structured outputs.
    set: {--structured-outputs-config: {backend: '{backend}'}}
  - summary: Use the `{backend}` backend for structured outputs.
    versions: '<0.11.0'
    set: {--guided-decoding-backend: '{backend}'}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/structured_outputs.py
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.14.1
      ValueError: disable_any_whitespace is only supported for xgrammar and guidance backends.
    says: '{"backend": "xgrammar"}'
    never_says: '--guided-decoding-backend'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.9.2
      ValueError: disable_additional_properties is only supported for the guidance backend.
    says: '--guided-decoding-backend guidance'
near_misses:
  - |
    ValueError: disable_any_whitespace is only supported for JSON schemas.
