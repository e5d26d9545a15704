id: malformed-json-option
title: The value of `{flag}` is not valid JSON
category: configuration
confidence: high
match:
  - message: '^(?:error: )?argument (?P<flag>--[\w-]+)\S*: Value (?P<given>.{1,600}?) cannot be converted to <function loads'
  - message: '^(?:error: )?argument (?P<flag>--[\w-]+)\S*: invalid (?:loads|from_cli|from_json|parse_dataclass) value: ''?(?P<given>[^'']{0,600})'
  - message: '^(?:error: )?argument (?P<flag>--[\w-]+)\S*: 1 validation error for \S+ Invalid JSON'
compute: pairs_as_json
explanation: The option takes JSON. Usually a shell or a YAML file removed the inner quotes, or the value is in an older `key=value` form.
fixes:
  - summary: Write the same limits as JSON.
    changes_from: json_changes
  - summary: Give `{flag}` the JSON itself and not a file's name, as with `"$(cat {given})"`.
    when: {given: '~^[\w./~-]+\.json$'}
  - summary: Put single quotes around the whole value of `{flag}`, and double quotes around its keys and strings. Write `true`, `false` and `null` in small letters.
    unless: {json_changes: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/engine/arg_utils.py
examples:
  - log: |
      vllm serve: error: argument --limit-mm-per-prompt: Value image=3,video=0 cannot be converted to <function loads at 0x7f10>.
    says: '{"image": 3, "video": 0}'
  - |
    api_server.py: error: argument --hf-overrides: invalid loads value: '{architectures:[Acme]}'
  - |
    vllm serve: error: argument --kv-transfer-config: 1 validation error for KVTransferConfig Invalid JSON: key must be a string at line 1 column 2
  - log: |
      vllm serve: error: argument --speculative-config/-sc: Value conf/spec.json cannot be converted to <function loads at 0x7f31>.
    says: 'not a file''s name'
    never_says: '["conf'
  - log: |
      vllm serve: error: argument --speculative-config/-sc: Value ngram cannot be converted to <function loads at 0x7f31>.
    says: '{"method": "ngram"}'
    never_says: '["ngram"]'
  - log: |
      vllm serve: error: argument --hf-overrides: Value {"a":{"b":2} cannot be converted to <function loads at 0x7f31>.
    says: '{"a": {"b": 2}}'
  - log: |
      vllm serve: error: argument --structured-outputs-config: 1 validation error for StructuredOutputsConfig
        Invalid JSON: expected value at line 1 column 1 [type=json_invalid, input_value='xgrammar', input_type=str]
    says: '{"backend": "xgrammar"}'
near_misses:
  - |
    vllm serve: error: argument --max-num-seqs: Value many cannot be converted to <class 'int'>.
