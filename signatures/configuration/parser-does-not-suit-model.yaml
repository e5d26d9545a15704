id: parser-does-not-suit-model
title: The tool or reasoning parser is for another model family
category: configuration
confidence: high
match:
  message: '(?i)parser could not locate (?:the )?[\w /]{1,40} tokens? in the tokenizer'
explanation: The parser looks for special tokens that mark tool calls or reasoning, and this model's tokenizer does not have them.
fixes:
  - summary: Use the parser that the model's card names, or none if the model does not call tools or reason.
  - summary: If the model is a fine-tune that lost those tokens, give `--tokenizer` the original model.
references:
  - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/entrypoints/openai/tool_parsers/hermes_tool_parser.py
examples:
  - |
    RuntimeError: Hermes 2 Pro Tool parser could not locate tool call start/end tokens in the tokenizer!
  - |
    RuntimeError: DeepSeek R1 reasoning parser could not locate think start/end tokens in the tokenizer!
near_misses:
  - |
    RuntimeError: The tool parser could not locate the end of the call in the output
