id: unknown-model-in-request
title: A client asked for a model by the wrong name
role: harmless
match:
  message: '^Error with model '
references:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/entrypoints/openai/serving_chat.py
examples:
  - |
    ERROR 10-01 08:00:00 [serving_chat.py:136] Error with model error=ErrorInfo(message='The model `acme` does not exist.')
near_misses:
  - |
    ERROR 10-01 08:00:00 [core.py:136] Fatal error with model acme/tern
