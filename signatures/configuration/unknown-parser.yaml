id: unknown-parser
title: This vLLM has no parser named `{given}`
category: configuration
confidence: high
match:
  - message: '(?:invalid tool call parser|invalid reasoning parser): (?P<given>[\w.-]+)(?: \(choo?se from \{ ?(?P<choices>[^}]*?) ?\})?'
  - message: '(?:tool|reasoning)_parser(?:_name)?[:=]''?(?P<given>[\w.-]+)''? (?:which )?has not been registered'
  - message: '(?:Reasoning|Tool) parser ''(?P<given>[\w.-]+)'' not found(?:\. Available parsers: (?P<choices>[\w, ]+))?'
  - message: '(?:reasoning|tool) helper: ''(?P<given>[\w.-]+)'' not found'
compute: closest_choice
explanation: Either the name is misspelt, or the parser came with a later release or lives in a plugin that was not loaded.
fixes:
  - summary: Write `{meant_choice}`.
  - summary: Install the vLLM release that the model's card asks for, or load the parser's plugin file as the card describes.
  - summary: Choose the parser that suits the model from {choices}.
    unless: {meant_choice: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/entrypoints/common/cli_args.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/reasoning/abs_reasoning_parsers.py
examples:
  - log: |
      KeyError: 'invalid tool call parser: llama3-json (chose from { hermes,llama3_json,mistral })'
    says: Write `llama3_json`
  - log: |
      KeyError: "Reasoning parser 'glm47' not found. Available parsers: deepseek_r1, glm45"
    never_says: Write
  - |
    TypeError: Error: --enable-auto-tool-choice requires tool_parser:'acme' which has not been registered
  - |
    KeyError: "reasoning helper: 'acme' not found in reasoning_parsers"
near_misses:
  - |
    TypeError: Error: the metrics backend 'acme' has not been registered
