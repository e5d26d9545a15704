id: data-parallel-layout-invalid
title: The data-parallel and node options contradict each other
category: parallelism
confidence: high
match:
  - message: 'data_parallel_size_local \(\d+\) must be <=|data_parallel_rank \(-?\d+\) must be in the range|data_parallel_external_lb can only be set'
  - message: 'Non-MoE models do not support external data parallel|Offline data parallel mode is not supported|must (?:not )?use --headless'
  - message: 'must be divisible by nnodes|nnodes \d+. must evenly divide the total world size|Message from engine with unexpected data parallel rank'
  - message: 'message from (?:local|remote) engine \d+, expected it to be'
explanation: The sizes, ranks and roles given to the nodes must describe one layout, and these do not.
fixes:
  - summary: Set `--data-parallel-size` to the number of replicas on all nodes together, and `--data-parallel-size-local` to those on this one.
    when: {message: '~data_parallel_size_local'}
    versions: '>=0.9.0'
  - summary: Number the replicas from 0, and set `--data-parallel-size` to their total on every node.
    when: {message: '~must be in the range'}
    versions: '>=0.9.0'
  - summary: For a single replica, drop its rank and external load balancing.
    when: {message: '~external_lb can only'}
    unless: {--data-parallel-rank: '>0'}
    versions: '>=0.9.2'
    remove: [--data-parallel-rank, --data-parallel-external-lb]
  - summary: For several replicas, give each their total number on all nodes as its data-parallel size.
    when: {message: '~external_lb can only'}
    versions: '>=0.9.2'
  - summary: Start independent vLLM instances with no data-parallel options, each on its own GPUs; a dense model's replicas share nothing.
    when: {message: '~Non-MoE|Offline data'}
  - summary: Add `--headless` on every node but the first.
    when: {message: '~must use --headless'}
    versions: '>=0.9.0'
  - summary: Drop `--headless`; with external or hybrid load balancing, every node runs an API server.
    when: {message: '~must not use --headless'}
    versions: '>=0.9.0'
  - summary: Choose parallel sizes whose product is a multiple of `--nnodes`.
    when: {message: '~nnodes'}
    versions: '>=0.11.1'
  - summary: Give every node the same `--data-parallel-size`, and a `--data-parallel-start-rank` that follows on from the node before.
    when: {message: '~unexpected data parallel rank|expected it to be'}
    versions: '>=0.9.0'
references:
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/config/parallel.py
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/v1/engine/utils.py
examples:
  - log: 'ValueError: data_parallel_size_local (4) must be <= data_parallel_size (2)'
    says: --data-parallel-size-local
  - log: 'RuntimeError: Remote engine 2 must use --headless unless in external or hybrid dp lb mode'
    says: Add `--headless`
  - log: 'RuntimeError: HELLO message from remote engine 1, expected it to be local'
    says: --data-parallel-start-rank
  - 'AssertionError: world_size=8 must be divisible by nnodes=3.'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.19.1
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'data_parallel_rank': 0}
      ValueError: data_parallel_external_lb can only be set when data_parallel_size > 1
    says: For a single replica
  - log: |
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'data_parallel_rank': 3}
      ValueError: data_parallel_external_lb can only be set when data_parallel_size > 1
    says: For several replicas
    never_says: For a single replica
near_misses:
  - 'AssertionError: data parallel group is not initialized'
