id: mistral-tokenizer-takes-no-template
title: Mistral's tokenizer takes no chat template or template arguments
category: request
confidence: high
match:
  message: 'chat_template is not supported for Mistral tokenizers'
explanation: It builds the prompt by itself, and refuses `chat_template_kwargs` too, such as `enable_thinking`.
fixes:
  - summary: Leave `chat_template` and `chat_template_kwargs` out of the request.
  - summary: If the repository also has Hugging Face's files, serve those.
    versions: '>=0.12.0'
    set: {--tokenizer-mode: hf, --config-format: hf, --load-format: hf}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/tokenizers/mistral.py
  - https://github.com/linagora/openrag/pull/335
examples:
  - log: |
      ValueError: chat_template is not supported for Mistral tokenizers.
    says: 'chat_template_kwargs'
near_misses:
  - |
    AssertionError: Skipping special tokens is not supported for Mistral tokenizers.
