id: request-body-invalid
title: The request's body does not fit the endpoint's schema
category: request
match:
  message: '\btype\W+(?P<problem>\w+)\W+loc\W+body\b(?:(?:[\\''"]{1,5}, ?[\\''"]{1,5}|\.)(?P<field>\w+))?(?:.{0,99}?msg\W+(?:Value error, )?(?P<complaint>\w.{0,200}?(?:''(?=\\?\x22))?)\W{1,6}input\W)?'
explanation: The server checks each body before the model sees it, and this one failed with `{problem}`.
details:
  - The first complaint is about `{field}`.
fixes:
  - summary: 'Change the request as the server asks: {complaint}.'
    when: {problem: [value_error, literal_error]}
  - summary: Make `messages` one flat list of objects with `role` and `content`; send several conversations as several requests.
    when: {field: messages, problem: [dict_type, list_type, model_type, model_attributes_type]}
  - summary: Send `messages` to `/v1/chat/completions`, and `prompt` to `/v1/completions`.
    when: {problem: missing, field: [messages, prompt]}
  - summary: Send valid JSON, with double quotes around keys and strings; in a shell, put single quotes around the whole body.
    when: {problem: json_invalid}
  - summary: 'Send valid JSON, with the header `Content-Type: application/json`.'
    when: {field: unset, problem: [missing, dict_type, model_attributes_type]}
  - summary: Compare the field at `loc` with the schema that the server shows at `/docs`.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/12234
examples:
  - log: |
      openai.BadRequestError: Error code: 400 - {'message': "[{'type': 'dict_type', 'loc': ('body', 'messages', 0), 'msg': 'Input should be a valid dictionary'}]"}
    says: one flat list
  - log: |
      openai.BadRequestError: Error code: 400 - {'error': {'message': "[{'type': 'value_error', 'loc': ('body',), 'msg': 'Value error, Stream options can only be defined when stream is true', 'input': {}}]"}}
    says: 'asks: Stream options can only be defined when stream is true.'
    never_says: 'valid JSON'
  - log: |
      openai.BadRequestError: Error code: 400 - {'error': {'message': "[{'type': 'json_invalid', 'loc': ('body', 12), 'msg': 'JSON decode error', 'input': {}}]"}}
    says: 'valid JSON'
  - log: |
      openai.BadRequestError: Error code: 400 - {'type': 'literal_error', 'loc': 'body.mode', 'msg': "Input should be 'on' or 'off'", 'input': 'up'}
    says: "'on' or 'off'."
  - log: |
      openai.BadRequestError: Error code: 400 - {'type': 'missing', 'loc': 'body.prompt', 'msg': 'Field required', 'input': {}}
    says: '`prompt` to `/v1/completions`'
    never_says: 'valid JSON'
near_misses:
  - |
    ValueError: [{'type': 'missing', 'loc': ('settings', 'port'), 'msg': 'Field required'}]
