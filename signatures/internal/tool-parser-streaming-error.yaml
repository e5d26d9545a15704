id: tool-parser-streaming-error
title: The tool parser failed on a streamed, unfinished tool call
category: internal
fatal: false
match:
  - exception: 'AttributeError|IndexError|KeyError|TypeError|ValueError|JSONDecodeError|MalformedJSON|UnboundLocalError'
    frame: ':extract_tool_calls_streaming$'
  - exception: 'IndexError|MalformedJSON'
    frame: 'partial_json_parser/'
explanation: While streaming, the parser works on JSON that is not complete yet, and it mishandled this piece. The client may get a tool call with parts missing; the server goes on.
fixes:
  - summary: 'Send requests that have tools with `"stream": false`, so that the whole call is parsed at once.'
  - summary: Check that `--tool-call-parser` and the chat template are those that the model's card names.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/10589
  - https://github.com/vllm-project/vllm/issues/20991
examples:
  - |
    ERROR 03-04 10:00:00 [hermes_tool_parser.py:370] Error trying to handle streaming tool call.
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/entrypoints/openai/tool_parsers/hermes_tool_parser.py", line 90, in extract_tool_calls_streaming
    ValueError: substring not found
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/partial_json_parser/core/myelin.py", line 90, in fix_fast
    IndexError: pop from empty list
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/tool_parsers/hermes_tool_parser.py", line 90, in extract_tool_calls
    IndexError: pop from empty list
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/tool_parsers/hermes_tool_parser.py", line 90, in extract_tool_calls_streaming
    RuntimeError: Already borrowed
