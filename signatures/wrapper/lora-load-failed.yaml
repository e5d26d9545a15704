id: lora-load-failed
title: A LoRA adapter could not be loaded
role: wrapper
match:
  message: '^Loading lora \S+ failed$'
explanation: The adapter's own error is chained above this one, and is not in this log.
guesses:
  - The adapter's path is wrong, or its rank or target modules do not suit the server.
fixes:
  - summary: Triage the whole traceback, from above `The above exception was the direct cause`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.6.6/vllm/lora/worker_manager.py
examples:
  - |
    RuntimeError: Loading lora /adapters/acme failed
near_misses:
  - |
    RuntimeError: Loading lora weights in 8 bits is not supported
