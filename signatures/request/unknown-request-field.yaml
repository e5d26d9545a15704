id: unknown-request-field
title: The request has a field that this vLLM does not know
category: request
confidence: high
refines: request-body-invalid
match:
  message: 'extra_forbidden\W{1,12}loc\W{1,12}body\W{1,12}(?P<field>\w+)'
explanation: The server refused `{field}`, or something inside it. The client was written for another release or another provider.
fixes:
  - summary: Leave the refused field out of the request.
  - summary: Upgrade to vLLM 0.6.5 or later, which only warns of unknown fields at the top level.
    unless: {field: [messages, tools]}
    upgrade_to: 0.6.5
references:
  - https://github.com/vllm-project/vllm/issues/6890
  - https://github.com/vllm-project/vllm/blob/v0.6.5/vllm/entrypoints/openai/protocol.py
examples:
  - log: |
      openai.BadRequestError: Error code: 400 - {'message': "[{'type': 'extra_forbidden', 'loc': ('body', 'store'), 'msg': 'Extra inputs are not permitted'}]"}
    says: '`store`'
near_misses:
  - |
    ValueError: [{'type': 'extra_forbidden', 'loc': ('settings', 'store'), 'msg': 'Extra inputs are not permitted'}]
