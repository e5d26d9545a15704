id: parser-not-named
title: '`{switch}` needs `{needed}` as well'
category: configuration
confidence: high
match:
  message: '(?P<switch>--enable-(?:auto-tool-choice|reasoning)) requires (?P<needed>--(?:tool-call|reasoning)-parser)'
compute: tool_parser
explanation: Each model family marks up its tool calls and reasoning in its own way, so vLLM has to be told which parser to use.
fixes:
  - summary: Add the parser for this model's family, `{parser}`.
    when: {needed: --tool-call-parser}
    set: {--tool-call-parser: '{parser}'}
  - summary: Add `{needed}`, with the parser that the model's card names.
  - summary: Drop `--enable-auto-tool-choice` if you don't need it.
    when: {needed: --tool-call-parser}
    remove: --enable-auto-tool-choice
    caveat: Requests that leave the choice of a tool to the model are then refused.
  - summary: Drop `--enable-reasoning` if you don't need it.
    when: {needed: --reasoning-parser}
    remove: --enable-reasoning
    caveat: The model's reasoning then stays in the text of its answer.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/entrypoints/common/cli_args.py
  - https://github.com/vllm-project/vllm/blob/v0.11.0/docs/features/tool_calling.md
examples:
  - log: |
      $ vllm serve acme/Qwen2.5-3B-tuned --enable-auto-tool-choice
      TypeError: Error: --enable-auto-tool-choice requires --tool-call-parser
    says: --enable-auto-tool-choice --tool-call-parser hermes
  - |
    TypeError: Error: --enable-reasoning requires --reasoning-parser
  - log: |
      $ vllm serve acme/DeepSeek-R1-Qwen3-8B --enable-auto-tool-choice
      TypeError: Error: --enable-auto-tool-choice requires --tool-call-parser
    never_says: hermes
near_misses:
  - |
    TypeError: Error: --enable-auto-tool-choice requires tool_parser:'acme' which has not been registered
