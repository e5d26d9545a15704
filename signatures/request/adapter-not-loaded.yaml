id: adapter-not-loaded
title: The server has no LoRA adapter of that name
category: request
confidence: high
match:
  message: '\b(?i:lora) adapter \W{0,2}(?P<adapter>[\w./-]{1,200})\W{0,2} (?:cannot be found|does not exist)'
  exception: NotFoundError
explanation: An adapter that was loaded while the server ran is known only to the API server that took that request, and only until it stops.
fixes:
  - summary: In place of `{adapter}`, use a name that the server lists at `/v1/models`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.36.0/vllm/entrypoints/openai/models/serving.py
examples:
  - log: |
      openai.NotFoundError: Error code: 404 - The lora adapter 'tern' cannot be found.
    says: 'In place of `tern`'
    never_says: base URL
near_misses:
  - "ValueError: The LoRA adapter tern does not exist"
