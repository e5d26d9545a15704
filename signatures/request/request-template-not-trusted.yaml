id: request-template-not-trusted
title: The request brings its own chat template, which the server does not allow
category: request
confidence: high
match:
  message: '--trust-request-chat-template is not set'
explanation: A template is a program that the server runs, so by default only the server's own is used.
fixes:
  - summary: Give the template to the server with `--chat-template`, and leave it out of the request.
  - summary: Allow templates in requests.
    set: {--trust-request-chat-template: true}
    caveat: Only for trusted clients.
references:
  - https://github.com/vllm-project/vllm/blob/v0.14.1/vllm/entrypoints/openai/serving_engine.py
examples:
  - |
    ValueError: Chat template is passed with request, but --trust-request-chat-template is not set.
near_misses:
  - |
    ValueError: --trust-request-chat-template is not valid with the Mistral tokenizer.
