id: tool-choice-needs-parser
title: The request uses tools, but the server was started without a tool parser
category: request
confidence: high
match:
  message: 'tool choice requires --enable-auto-tool-choice and --tool-call-parser|tool_choice=.{1,80} requires --tool-call-parser to be set'
compute: tool_parser
explanation: A request with `tools` asks for automatic tool choice by default, and the server then has to parse the model's tool calls.
fixes:
  - summary: Restart with tool calling on, and the parser for this model's family.
    set: {--enable-auto-tool-choice: true, --tool-call-parser: '{parser}'}
  - summary: Restart with `--enable-auto-tool-choice`, and the `--tool-call-parser` that the model's card names.
    unless: {parser: set}
  - summary: Leave `tools` out of the request.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/renderers/online_renderer.py
  - https://github.com/vllm-project/vllm/blob/v0.11.0/docs/features/tool_calling.md
examples:
  - log: |
      $ vllm serve acme/Llama-3.1-8B-tuned
      openai.BadRequestError: Error code: 400 - {'message': '"auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set'}
    says: --enable-auto-tool-choice --tool-call-parser llama3_json
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/Qwen3.5-9B'}
      ValueError: "auto" tool choice requires --enable-auto-tool-choice and --tool-call-parser to be set
    says: '--tool-call-parser qwen3_coder'
near_misses:
  - |
    TypeError: Error: --enable-auto-tool-choice requires --tool-call-parser
