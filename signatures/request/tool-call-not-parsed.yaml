id: tool-call-not-parsed
title: The model's tool call could not be parsed
category: request
fatal: false
match:
  - exception: 'JSONDecodeError|KeyError|ValueError|SyntaxError|_?UnexpectedAstError'
    frame: 'tool_parsers?/\S+:extract_tool_calls$'
explanation: The model's output is not in the form that the tool parser expects. Either `max_tokens` cut it short, or the parser or the chat template does not suit the model. The request gets the raw text, and the server goes on.
fixes:
  - summary: Raise `max_tokens` if the answer's `finish_reason` is `length`.
  - summary: Check that `--tool-call-parser`, the chat template and the tokenizer are those that the model's card names.
    basis: test
  - summary: Name the function in `tool_choice`, so that the arguments are forced to fit its schema.
references:
  - https://github.com/vllm-project/vllm/issues/17514
  - https://github.com/vllm-project/vllm/issues/16195
examples:
  - |
    ERROR 03-04 10:00:00 [hermes_tool_parser.py:110] Error in extracting tool call from response.
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/entrypoints/openai/tool_parsers/hermes_tool_parser.py", line 90, in extract_tool_calls
    json.decoder.JSONDecodeError: Expecting ',' delimiter: line 1 column 40 (char 39)
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/tool_parsers/flux_tool_parser.py", line 90, in extract_tool_calls
    ValueError: Malformed flux tags
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/tool_parsers/hermes_tool_parser.py", line 90, in extract_tool_calls
    AttributeError: 'NoneType' object has no attribute 'strip'
