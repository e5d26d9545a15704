id: unknown-parser
title: This vLLM has no parser named `{given}`
category: configuration
confidence: high
match:
  - message: '(?P<kind>invalid tool call parser|invalid reasoning parser): (?P<given>[\w.-]+)(?: \(choo?se from \{ ?(?P<choices>[^}]*?) ?\})?'
  - message: '(?P<kind>tool|reasoning)_parser(?:_name)?[:=]''?(?P<given>[\w.-]+)''? (?:which )?has not been registered'
  - message: '(?P<kind>Reasoning|Tool) parser ''(?P<given>[\w.-]+)'' not found(?:\. Available parsers: (?P<choices>[\w, -]+))?'
  - message: '(?P<kind>reasoning|tool) helper: ''(?P<given>[\w.-]+)'' not found'
table:
  key: kind
  rows:
    ~(?i).*tool.*: {flag: --tool-call-parser}
    ~(?i).*reasoning.*: {flag: --reasoning-parser}
compute: closest_choice
explanation: Either the name is misspelt, or the parser came with a later release or lives in a plugin that was not loaded.
fixes:
  - summary: Give `{flag}` the name under which the plugin registers its parser, which is {plugins_choices}.
  - summary: Look further up the log for why the plugin file did not load; it must suit this release's modules, and register `{given}`.
    when: {--tool-parser-plugin: set, flag: --tool-call-parser}
    basis: test
  - summary: Upgrade to vLLM {choice_release} or later, which has `{given}`.
    steps: pip install --upgrade {choice_pin}
  - summary: Upgrade to vLLM {choice_release} or later, which has `{given}`.
    unless: {choice_pin: set}
  - summary: Write `{meant_choice}`.
    changes_from: choice_changes
  - summary: Write the parser that the model's card names. Those whose names begin with `{given}` are {related_choices}.
  - summary: Choose the parser that suits the model from {choices}.
    unless: {meant_choice: set}
  - summary: Install the vLLM release that the model's card asks for, or load the parser's plugin file as the card describes.
    unless: {choice_release: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/entrypoints/common/cli_args.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/reasoning/abs_reasoning_parsers.py
examples:
  - log: |
      KeyError: 'invalid tool call parser: llama3-json (chose from { hermes,llama3_json,mistral })'
    says: set --tool-call-parser llama3_json
  - log: |
      KeyError: "Reasoning parser 'glm47' not found. Available parsers: deepseek_r1, glm45"
    never_says: Write
  - |
    TypeError: Error: --enable-auto-tool-choice requires tool_parser:'acme' which has not been registered
  - |
    KeyError: "reasoning helper: 'acme' not found in reasoning_parsers"
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.18.0
      KeyError: 'invalid tool call parser: gemma4 (chose from { functiongemma,hermes })'
    says: 'vllm>=0.19.0'
    never_says: 'Write'
  - log: |
      KeyError: 'invalid tool call parser: acme (chose from { acme_json,acme_xml,acmeist,hermes })'
    says: 'are acme_json, acme_xml.'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'reasoning_parser_plugin': 'think.py'}
      KeyError: "Reasoning parser 'think' not found. Available parsers: qwen3, tern_mind"
    says: registers its parser, which is tern_mind
near_misses:
  - |
    TypeError: Error: the metrics backend 'acme' has not been registered
