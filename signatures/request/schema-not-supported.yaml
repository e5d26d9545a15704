id: schema-not-supported
title: The structured-output backend can't compile this request's schema
category: request
confidence: high
match:
  - message: 'Failed to transform json schema into a grammar: .{0,300}(?P<slip>Unsupported type \W{1,2}\w+\W)'
  - message: 'Failed to convert the grammar from GBNF to Lark: (?P<slip>[\w ]{1,200})'
  - message: 'JSON schema contains features not supported by xgrammar|Failed to transform (?:json schema|regex|choices) into a grammar|No compatible structured output backend was found'
  - message: 'backend does not support (?:grammar specifications|this structured outputs specification)|Failed to convert the grammar from Lark'
  - message: 'Invalid grammar specification|Grammar error: (?:Unimplemented keys|Unknown format)'
  - message: 'Grammar error: (?P<slip>.{1,200}?)(?: \(in regex\)|: regex parse| \(parameter|$)'
  - exception: KeyError
    raised_in: 'structured_output/backend_\w+\.py:serialize_\w*grammar'
explanation: Each backend implements only a part of JSON Schema, regular expressions and grammars, and the request uses something outside it or is malformed.
fixes:
  - summary: Use JSON Schema's names for types, which are `string`, `integer`, `number`, `boolean`, `array` and `object`, and not Python's.
    when: {slip: '~^(?:Invalid|Unsupported) type\W+(?:str|int|float|bool|list|dict)\b'}
  - summary: 'Correct the request''s JSON schema, regex or grammar: {slip}.'
  - summary: Let vLLM fall back to another backend for such requests.
    unless: {slip: set}
    versions: '>=0.8.2,<0.8.4'
    set: {--guided-decoding-backend: auto}
  - summary: Let vLLM fall back to another backend for such requests.
    when: {--guided-decoding-backend: set}
    versions: '>=0.8.4,<0.11.0'
    set: {--guided-decoding-backend: auto}
  - summary: Let vLLM fall back to another backend for such requests.
    when: {--structured-outputs-config: '~xgrammar|guidance|outlines'}
    set: {--structured-outputs-config: {backend: auto}}
  - summary: Simplify the schema or grammar; keywords such as `uniqueItems`, `contains`, `multipleOf` and unusual `format` values are the usual causes.
    unless: {slip: '~(?i)invalid|unexpected|unsupported type'}
references:
  - https://github.com/vllm-project/vllm/issues/15762
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/structured_output/backend_xgrammar.py
examples:
  - log: |
      openai.BadRequestError: Error code: 400 - Grammar error: Invalid type: int
    says: JSON Schema's names
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.8.3
      ValueError: The provided JSON schema contains features not supported by xgrammar.
    says: --guided-decoding-backend auto
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      ValueError: The provided JSON schema contains features not supported by xgrammar.
    never_says: --guided-decoding-backend
  - |
    ValueError: Failed to convert the grammar from Lark to EBNF.
  - |
    ValueError: Invalid grammar specification.
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'structured_outputs_config': {'backend': 'guidance'}}
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/structured_output/backend_guidance.py", line 90, in serialize_guidance_grammar
      KeyError: 'triggers'
    says: '"backend": "auto"'
  - log: |
      openai.BadRequestError: Error code: 400 - Grammar error: Invalid type: str
    says: 'grammar: Invalid type: str'
    never_says: 'Simplify'
  - log: |
      openai.BadRequestError: Error code: 400 - Invalid grammar specification: Failed to convert the grammar from GBNF to Lark: Unexpected end of input at line 1, root
    says: 'grammar: Unexpected end of input at line 1.'
    never_says: 'fall back'
  - log: 'ValueError: Failed to transform json schema into a grammar: [10:00:00] flux.cc:9: Unsupported type "str"'
    says: JSON Schema's names
    never_says: [fall back, Simplify]
near_misses:
  - |
    ValueError: Failed to transform the image into a tensor
