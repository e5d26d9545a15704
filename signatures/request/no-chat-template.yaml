id: no-chat-template
title: A chat request reached a model that has no chat template
category: request
confidence: high
match:
  message: 'default chat template is no longer allowed|Cannot use (?:apply_chat_template\(\)|chat template functions) because tokenizer\.chat_template is not set'
explanation: The tokenizer does not say how to turn messages into a prompt. That is usual for a base model, and happens when `chat_template.jinja` is left out of a copy.
fixes:
  - summary: Use the model's instruct or chat version.
  - summary: Give the server the model's template with `--chat-template`.
    unless: {entrypoint: offline}
  - summary: Pass the text of the model's template to `chat()`, as `chat_template`.
    when: {entrypoint: offline}
  - summary: For a base model, send a plain prompt to `/v1/completions` or `LLM.generate()`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/renderers/hf.py
examples:
  - |
    ValueError: As of transformers v4.44, default chat template is no longer allowed, so you must provide a chat template if the tokenizer does not define one.
near_misses:
  - |
    ValueError: the supplied chat template path doesn't exist
