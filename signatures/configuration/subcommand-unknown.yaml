id: subcommand-unknown
title: '`{given}` is no subcommand of `vllm`'
category: configuration
confidence: high
match:
  message: '^(?:error: )?argument (?:subparser|(?P<bench>bench_type)|\{[\w,-]*\bserve\b[\w,-]*\}): invalid choice: ''(?P<given>[^'']*)''.{0,60}?\(choose from (?P<choices>[^)]*\bserve\b[^)]*)\)'
compute: closest_choice
explanation: The first word that is no option must name a subcommand.
fixes:
  - summary: Write the subcommand `{meant_choice}` in place of `{given}`.
    unless: {given: run}
  - summary: Write `vllm` only once; in a container, the entry point may already have it.
    when: {given: vllm}
  - summary: Name the kind of benchmark directly after `vllm bench`, as in `vllm bench serve`.
    when: {bench: set, meant_choice: unset}
  - summary: vLLM downloads a model when it first serves it, so write `vllm serve MODEL`; `hf download` only fetches one.
    when: {given: [pull, download]}
  - summary: To start a server, write `vllm serve MODEL`, with the options after it.
    unless: {bench: set, meant_choice: '~^(?!run-batch)', given: [pull, download]}
  - summary: Choose one of {choices}.
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/entrypoints/cli/main.py
examples:
  - log: |
      vllm: error: argument subparser: invalid choice: 'acme/chat-7b' (choose from 'chat', 'serve', 'bench')
    says: '`vllm serve MODEL`'
  - log: |
      vllm: error: argument subparser: invalid choice: 'server' (choose from chat, serve, bench)
    says: 'subcommand `serve` in place'
  - log: |
      vllm bench: error: argument bench_type: invalid choice: 'acme/chat-7b' (choose from 'latency', 'serve')
    says: '`vllm bench serve`'
    never_says: start a server
  - log: |
      vllm: error: argument subparser: invalid choice: 'run' (choose from 'serve', 'run-batch')
    says: '`vllm serve MODEL`'
    never_says: 'subcommand `run-batch`'
near_misses:
  - |
    tool.py: error: argument subparser: invalid choice: 'x' (choose from 'train', 'test')
