id: message-role-unknown
title: A message has a role that this server does not take
category: request
confidence: high
refines: request-body-invalid
match:
  - message: 'messages\W{1,9}\d+\W{1,9}role\W{1,12}msg\W{1,9}Input should be \W{1,3}user\W{1,3} or \W{1,3}assistant'
  - message: 'Unexpected message role'
explanation: Coding agents put `system` and `developer` messages among the turns. Older releases of vLLM, and many chat templates, do not know them there.
fixes:
  - summary: Upgrade to vLLM 0.23.0 or later, which takes both.
    when: {message: '~Input should be'}
    upgrade_to: 0.23.0
  - summary: If the role is `developer`, upgrade to vLLM 0.23.0 or later, which passes it to such templates as `system`.
    unless: {message: '~Input should be'}
    upgrade_to: 0.23.0
  - summary: Have the client send one `system` prompt first, and only `user`, `assistant` and `tool` messages after it.
references:
  - https://github.com/vllm-project/vllm/issues/44000
  - https://github.com/vllm-project/vllm/blob/v0.23.0/vllm/renderers/hf.py
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.20.1
      anthropic.BadRequestError: Error code: 400 - {'message': "[{'type': 'literal_error', 'loc': ('body', 'messages', 1, 'role'), 'msg': \"Input should be 'user' or 'assistant'\"}]"}
    says: '0.23.0'
  - |
    jinja2.exceptions.TemplateError: Unexpected message role.
near_misses:
  - |
    jinja2.exceptions.TemplateError: Unexpected message content.
