id: request-body-invalid
title: The request's body does not fit the endpoint's schema
category: request
match:
  message: '\btype\W{1,12}(?P<problem>\w+)\W{1,12}loc\W{1,12}body\b(?:[\\'']{1,5}, [\\'']{1,5}(?P<field>\w+))?'
explanation: The server checks each body before the model sees it, and this one failed with `{problem}`.
details:
  - The first complaint is about `{field}`.
fixes:
  - summary: Make `messages` one flat list of objects with `role` and `content`; send several conversations as several requests.
    when: {field: messages}
  - summary: Send `messages` to `/v1/chat/completions`, and `prompt` to `/v1/completions`.
    when: {problem: missing, field: [messages, prompt]}
  - summary: 'Send valid JSON, with the header `Content-Type: application/json`.'
    when: {field: unset}
  - summary: Compare the field at `loc` with the schema that the server shows at `/docs`.
references:
  - https://github.com/vllm-project/vllm/issues/12234
examples:
  - log: |
      openai.BadRequestError: Error code: 400 - {'message': "[{'type': 'dict_type', 'loc': ('body', 'messages', 0), 'msg': 'Input should be a valid dictionary'}]"}
    says: one flat list
near_misses:
  - |
    ValueError: [{'type': 'missing', 'loc': ('settings', 'port'), 'msg': 'Field required'}]
