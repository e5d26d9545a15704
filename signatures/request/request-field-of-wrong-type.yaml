id: request-field-of-wrong-type
title: The engine cannot read a request whose `{field}` is of type `{given}`
category: request
confidence: high
match:
  exception: ValidationError
  message: '^Expected `(?P<wanted>\w+)[\w |]{0,40}`, got `(?P<given>\w+)` - at `\$\[\d+\]\.(?P<field>\w+)'
  frame: 'vllm/v1/engine/core\.py:process_input_socket'
explanation: The field's type is first checked in the engine's process. The request is lost there, so its caller may wait for ever.
fixes:
  - summary: Give `{field}` in `SamplingParams` a value of type `{wanted}`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/v1/engine/core.py
examples:
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/engine/core.py", line 9, in process_input_sockets
        File "/venv/site-packages/vllm/v1/serial_utils.py", line 9, in decode
      msgspec.ValidationError: Expected `int | null`, got `float` - at `$[3].max_tokens`
    says: '`max_tokens` in `SamplingParams` a value of type `int`'
near_misses:
  - |
    Traceback (most recent call last):
      File "/srv/settings.py", line 9, in load
    msgspec.ValidationError: Expected `int | null`, got `float` - at `$[3].max_tokens`
