id: request-error-header
title: One request failed
role: wrapper
fatal: false
match:
  - message: '^Error in (?:preprocessing prompt inputs|(?:chat )?completion stream generator|extracting tool call|trying to handle streaming tool|applying chat template|tool parser creation)'
  - message: '^(?:Error trying to handle streaming tool call|An error occurred in `\w+` while applying chat template|Unexpected error pre-processing request)'
  - message: '^(?:Request \S+ failed with an internal error|(?:HTTP)?Exception caught\. Request id|Exception in ASGI application|Invocation of \w+ method failed)'
explanation: The error under this heading is not in this log.
references:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/entrypoints/openai/serving_chat.py
examples:
  - |
    ERROR 10-01 08:00:00 [serving_chat.py:263] Error in preprocessing prompt inputs
  - |
    ERROR 10-01 08:00:00 [core.py:90] An error occurred in `transformers` while applying chat template
  - |
    ERROR:    Exception in ASGI application
near_misses:
  - |
    ERROR 10-01 08:00:00 [api_server.py:263] Exception in ASGI lifespan handler
