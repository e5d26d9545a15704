id: trust-remote-code-required
title: The model needs its own code, which vLLM may not run
category: configuration
confidence: high
match:
  - message: 'contains custom code which must be executed|requires you to execute the \w+ file in that repo|Failed to load the model config\. If the model is a custom model'
  - message: 'Failed to load the tokenizer\. If the tokenizer is a custom tokenizer'
    absent: 'Tokenizer class TokenizersBackend does not exist'
explanation: The installed transformers has no class for this model's config, tokenizer or processor, so it would have to import Python files that come with the model.
fixes:
  - summary: Review the model's Python files, then add `--trust-remote-code`.
    set: {--trust-remote-code: true}
  - summary: Use a copy of the model in a format that transformers supports by itself, if its authors publish one.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/transformers_utils/config.py
examples:
  - log: |
      ValueError: The repository acme/chat-7b contains custom code which must be executed to correctly load the model.
    says: [--trust-remote-code, read it first]
  - |
    ValueError: Loading acme/chat-7b requires you to execute the configuration file in that repo on your local machine.
  - |
    RuntimeError: Failed to load the tokenizer. If the tokenizer is a custom tokenizer not yet available in the HuggingFace transformers library, consider setting `trust_remote_code=True`.
near_misses:
  - |
    RuntimeError: Failed to load the tokenizer. Its folder is empty.
