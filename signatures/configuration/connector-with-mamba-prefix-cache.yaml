id: connector-with-mamba-prefix-cache
title: This release can't load a Mamba hybrid's cached prefix through a KV connector
category: configuration
confidence: high
match:
  message: 'External KV connector is not verified yet'
explanation: With prefix caching in `align` mode, the scheduler refuses tokens that come from a connector or from offloading. The server starts, and stops at the first request that has some.
fixes:
  - summary: Upgrade to vLLM 0.23.0 or later, which schedules such tokens.
    upgrade_to: 0.23.0
  - summary: Run without KV offloading.
    unless: {--kv-transfer-config: set}
    remove: --kv-offloading-size
  - summary: Run without the KV connector.
    when: {--kv-transfer-config: set}
    remove: --kv-transfer-config
references:
  - https://github.com/vllm-project/vllm/issues/41515
  - https://github.com/vllm-project/vllm/issues/43508
  - https://github.com/vllm-project/vllm/blob/v0.22.0/vllm/v1/core/sched/scheduler.py
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.21.0
      AssertionError: External KV connector is not verified yet
    says: 0.23.0
near_misses:
  - 'AssertionError: External KV connector is not initialized'
