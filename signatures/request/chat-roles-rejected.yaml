id: chat-roles-rejected
title: The chat template refuses this order of messages
category: request
confidence: high
match:
  - message: '(?i)conversation roles must alternate|Only user and assistant roles are supported|(?P<system>System role not supported|System message must be at the beginning)|No user query found in messages'
  - message: 'Expected last role User or Tool|Unexpected role \W{1,3}\w+\W{1,3} after role'
explanation: The rule is the model's own, and its chat template enforces it.
fixes:
  - summary: Send one system message, first; if the model takes none, put its text into the first user message.
    when: {system: set}
  - summary: Begin with a user message, after at most one system message, and merge neighbours of the same role so that user and assistant alternate.
    unless: {system: set}
  - summary: Start the server with a more tolerant `--chat-template`.
    unless: {tokenizer_mode: mistral}
    caveat: The model may answer worse in a format that it was not trained on.
references:
  - https://github.com/vllm-project/vllm/issues/6862
examples:
  - |
    jinja2.exceptions.TemplateError: Conversation roles must alternate user/assistant/user/assistant/...
  - log: |
      openai.BadRequestError: Error code: 400 - {'object': 'error', 'message': 'System role not supported'}
    says: first user message
  - |
    mistral_common.exceptions.InvalidMessageStructureException: Expected last role User or Tool (or Assistant with prefix) for serving but got assistant
near_misses:
  - |
    jinja2.exceptions.TemplateError: Conversation roles must be strings
