id: tool-call-returned-as-text
title: The tool parser could not read a tool call
role: warning
category: request
match:
  - message: '^Failed to parse (?:[\w-]+ ){0,4}(?:tool|function) calls?\b|detected malformed tool output|^No tool call found in the JSON'
explanation: The model's output is not in the form that the tool parser expects, so the client gets it as text, or gets no call.
fixes:
  - summary: If every call fails, use the `--tool-call-parser` and the chat template that the model's card names.
  - summary: If only some do, lower `temperature`, and raise `max_tokens` where `finish_reason` is `length`.
  - summary: Name the function in `tool_choice`, or set it to `required`. Most parsers then force the call to fit a schema.
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.36.0/vllm/tool_parsers/dots_tool_parser.py
examples:
  - |
    WARNING 10-01 08:00:00 [flux.py:9] Failed to parse Flux tool call: no gate
  - |
    WARNING 10-01 08:00:00 [flux.py:9] Flux detected malformed tool output
  - |
    WARNING 10-01 08:00:00 [flux.py:9] No tool call found in the JSON after [CALL]
near_misses:
  - |
    WARNING 10-01 08:00:00 [flux.py:9] Failed to parse the tool's schema
