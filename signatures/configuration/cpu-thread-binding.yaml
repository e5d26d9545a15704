id: cpu-thread-binding
title: There are more CPU workers than NUMA nodes
category: configuration
confidence: high
match:
  message: 'Not? enough allowed NUMA nodes to bind threads of (?P<workers>\d+) (?:local )?CPUWorkers'
explanation: By default vLLM gives each CPU worker a NUMA node of its own, and this process may use fewer nodes than its {workers} workers.
fixes:
  - summary: Leave the workers' threads unbound.
    versions: '>=0.11.1'
    set: {VLLM_CPU_OMP_THREADS_BIND: nobind}
    caveat: The workers then compete for the same cores.
  - summary: Use one worker; on a single node, more are rarely faster.
    when: {tensor_parallel_size: ['>1', unset]}
    set: {--tensor-parallel-size: 1}
  - summary: List each worker's cores in `VLLM_CPU_OMP_THREADS_BIND`, as in `0-7|8-15`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/utils/ompmultiprocessing.py
  - https://github.com/vllm-project/vllm/blob/v0.10.2/vllm/v1/worker/cpu_worker.py
examples:
  - log: |
      AssertionError: Not enough allowed NUMA nodes to bind threads of 4 local CPUWorkers. Allowed NUMA nodes are [0, 1].
    says: VLLM_CPU_OMP_THREADS_BIND=nobind
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.10.2
      AssertionError: No enough allowed NUMA nodes to bind threads of 2 CPUWorkers. Allowed NUMA nodes are [0].
    never_says: nobind
near_misses:
  - |
    AssertionError: Not enough allowed NUMA nodes to hold the KV cache.
