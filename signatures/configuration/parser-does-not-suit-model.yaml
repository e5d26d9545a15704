id: parser-does-not-suit-model
title: The tool or reasoning parser is for another model family
category: configuration
confidence: high
match:
  - message: '(?i)(?:parser|extractor) could not locate (?:the )?[\w /<|>]{1,80} tokens? (?:\S{1,40} )?in the tokenizer'
  - message: 'Harmony requires GptOss\w+Parser, got|ReasoningConfig: failed to tokenize reasoning strings'
compute: tool_parser
explanation: The parser looks for special tokens that mark tool calls or reasoning, and this model's tokenizer does not have them.
fixes:
  - summary: Drop `--reasoning-parser` if the model does not reason.
    when: {message: '~(?i)reasoning|think', --reasoning-parser: set}
    remove: --reasoning-parser
  - summary: Use the parser for this model's family, `{parser}`.
    unless: {message: '~(?i)reasoning|think'}
    set: {--tool-call-parser: '{parser}'}
  - summary: Use the `--tool-call-parser` or reasoning parser that the model's card names, or none if the model does not call tools or reason.
  - summary: If the model is a fine-tune that lost those tokens, give `--tokenizer` the original model.
references:
  - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/entrypoints/openai/tool_parsers/hermes_tool_parser.py
examples:
  - 'RuntimeError: Flux tool parser could not locate <|call|>/<|end|> tokens in the tokenizer!'
  - 'RuntimeError: Flux reasoning extractor could not locate think start/end tokens in the tokenizer!'
  - |
    RuntimeError: Hermes 2 Pro Tool parser could not locate tool call start/end tokens in the tokenizer!
  - |
    RuntimeError: DeepSeek R1 reasoning parser could not locate think start/end tokens in the tokenizer!
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.30.0
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'openai/gpt-oss-20b', 'tool_call_parser': 'hermes'}
      ValueError: Harmony requires GptOssToolParser, got Hermes2ProToolParser.
    says: '--tool-call-parser openai'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'reasoning_parser': 'gemma4'}
      RuntimeError: Gemma4ReasoningParser reasoning parser could not locate think start/end tokens in the tokenizer!
    says: 'remove --reasoning-parser'
  - log: |
      RuntimeError: Llama3JsonToolParser could not locate the bot token '<|python_tag|>' in the tokenizer.
    says: '`--tool-call-parser`'
near_misses:
  - |
    RuntimeError: The tool parser could not locate the end of the call in the output
