id: follower-not-headless
title: A node other than the first started an engine of its own
category: configuration
confidence: high
match:
  message: 'collective_rpc should not be called on follower node'
explanation: With `--nnodes`, only the node of rank 0 runs the engine and the API server. The others run only workers, which takes `vllm serve --headless`.
details:
  - text: '`--headless` was given, but only `vllm serve` acts on it; `python -m vllm.entrypoints.openai.api_server` does not.'
    when: {--headless: set}
fixes:
  - summary: Add `--headless` on every node but the first.
    set: {--headless: true}
  - summary: Start this node with `vllm serve MODEL --headless` and the same options, in place of `python -m` or a script.
    versions: '>=0.11.1'
references:
  - https://github.com/vllm-project/vllm/pull/36875
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/entrypoints/cli/serve.py
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.17.0
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'nnodes': 2, 'node_rank': 1}
      AssertionError: collective_rpc should not be called on follower node
    says: '--node-rank 1 --headless'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.17.0
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'nnodes': 2, 'node_rank': 1, 'headless': True}
      AssertionError: collective_rpc should not be called on follower node
    says: 'only `vllm serve` acts'
    never_says: 'Add `--headless`'
near_misses:
  - |
    AssertionError: collective_rpc should not be called on a closed executor
