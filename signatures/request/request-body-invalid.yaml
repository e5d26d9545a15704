id: request-body-invalid
title: The request's body does not fit the endpoint's schema
category: request
match:
  message: '\btype\W+(?P<problem>\w+)\W+loc\W+body\b(?:(?:[\\''"]{1,5}, ?[\\''"]{1,5}|\.)(?!msg\W)(?P<field>\w+))?(?:.{0,99}?msg\W+(?:Value error, )?(?P<complaint>\w.{0,400}?(?:''(?=\\?\x22))?\)?)\W{1,6}input\W)?'
compute: request_field
explanation: The server checks each body before the model sees it, and this one failed with `{problem}`.
details:
  - The first complaint is about `{field_path}`.
fixes:
  - summary: Send each earlier tool call's `arguments` as one string of JSON, not as an object.
    when: {problem: string_type, whole_message: '~ToolCallParam\.function'}
  - summary: Upgrade to vLLM 0.17.0 or later, whose `/v1/messages` takes `thinking` blocks.
    when: {problem: literal_error, whole_message: '~AnthropicContentBlock.{0,400}input\W+(?:redacted_)?thinking'}
    upgrade_to: 0.17.0
  - summary: 'Change the request as the server asks: {complaint}.'
    when: {problem: [value_error, literal_error], field_path: unset}
  - summary: Make `messages` one flat list of objects with `role` and `content`; send several conversations as several requests.
    when: {field_path: '~^messages(?:\[\d+\])?$', problem: [dict_type, list_type, model_type, model_attributes_type]}
  - summary: Send `messages` to `/v1/chat/completions`, and `prompt` to `/v1/completions`.
    when: {problem: missing, field_path: [messages, prompt]}
  - summary: Put each tool's `name`, `description` and `parameters` into an object under `function`. The flat form is for `/v1/responses`.
    when: {problem: missing, field_path: '~^tools\[\d+\]\.function$'}
  - summary: In a chat request, set `logprobs` to true, and put the number into `top_logprobs`.
    when: {problem: [bool_parsing, bool_type], field_path: logprobs}
  - summary: Add `{field_path}` to the request.
    when: {problem: missing}
  - summary: 'Correct `{field_path}` in the request: {complaint}.'
    unless: {problem: missing}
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
      openai.BadRequestError: Error code: 400 - 1 validation error: {'type': 'missing', 'loc': 'body.tools.0.function', 'msg': 'Field required', 'input': 1}
    says: object under `function`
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
  - log: |
      openai.BadRequestError: Error code: 400 - {'type': 'missing', 'loc': 'body.messages.0.UserMessageParam.role', 'msg': 'Field required', 'input': {}}
    says: 'Add `messages[0].role`'
    never_says: '/v1/completions'
  - log: |
      openai.BadRequestError: Error code: 400 - [{'type': 'int_parsing', 'loc': ('body', 'max_tokens'), 'msg': 'Input should be a valid integer', 'input': 'x'}]
    says: 'Correct `max_tokens` in the request: Input should be a valid integer.'
  - log: |
      anthropic.BadRequestError: Error code: 400 - [{'type': 'literal_error', 'loc': ('body', 'messages', 1, 'content', 'list[AnthropicContentBlock]', 0, 'type'), 'msg': "Input should be 'text'", 'input': 'thinking'}]
    says: '0.17.0'
  - log: |
      openai.BadRequestError: Error code: 400 - [{'type': 'dict_type', 'loc': ('body', 'messages', 0, 'typed-dict'), 'msg': 'Input should be a valid dictionary', 'input': []}]
    says: one flat list
    never_says: 'messages[0].typed'
  - log: |
      openai.BadRequestError: Error code: 400 - 1 validation error: {'type': 'bool_parsing', 'loc': 'body.logprobs', 'msg': 'Input should be a valid boolean', 'input': '5'}
    says: top_logprobs
near_misses:
  - |
    ValueError: [{'type': 'missing', 'loc': ('settings', 'port'), 'msg': 'Field required'}]
