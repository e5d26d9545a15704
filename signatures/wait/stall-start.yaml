id: stall-start
title: The start has not finished
role: wait
category: internal
confidence: low
last_resort: true
rank: 90
match:
  - observation: stall
    line: 'Waiting for \d+ local, \d+ remote core engine proc\(s\) to (?:start|connect)'
  - observation: stall
    line: '(?P<vague>[Ww]aiting (?:for|on)) '
  - observation: stall
    unless: {phase: [ready, serving]}
explanation: Nothing here shows why.
fixes:
  - summary: Even a lone worker connects to itself, at an address that a VPN, proxy or firewall may keep from it. Use the loopback address.
    when: {work: lone-rendezvous}
    set: {VLLM_HOST_IP: 127.0.0.1, GLOO_SOCKET_IFNAME: lo}
    caveat: Other nodes, and the peers of a KV connector, can't reach this address.
  - summary: Rule out peer-to-peer copies between the GPUs, which the first collective after this step needs.
    when: {tensor_parallel_size: '>1', phase: [starting-devices, building-model, loading-weights]}
    unless: {platform: [cpu, tpu, xpu, hpu, ascend, neuron], work: process-start}
    set: {NCCL_P2P_DISABLE: 1, --disable-custom-all-reduce: true}
  - summary: Start the processes afresh instead of forking them, as a fork can inherit a held lock.
    when: {work: process-start}
    unless: {platform: cpu}
    set: {VLLM_WORKER_MULTIPROC_METHOD: spawn}
  - summary: While it waits, see what each process is doing.
    unless: {has_stacks: true}
    steps: vllm-triage inspect
  - summary: If the model is already in the cache, keep vLLM from asking the hub, which may be out of reach.
    when: {work: configuration}
    unless: {model: '~^[/.~]'}
    set: {HF_HUB_OFFLINE: 1}
  - summary: Run again with debug logging, to see the last step.
    set: {VLLM_LOGGING_LEVEL: DEBUG}
references:
  - https://docs.vllm.ai/en/latest/usage/troubleshooting/#enable-more-logging
examples:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    DEBUG 10-01 08:00:20 [utils.py:9] Waiting for 1 local, 0 remote core engine proc(s) to start.
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (EngineCore pid=2) INFO 10-01 08:00:20 [store.py:9] Waiting for the store to come up
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
  - log: |
      (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
      (EngineCore pid=2) INFO 10-01 08:00:10 [parallel_state.py:9] world_size=1 rank=0 local_rank=0 distributed_init_method=tcp://192.0.2.4:29501 backend=nccl
    says: [VLLM_HOST_IP]
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (APIServer pid=1) INFO:     Application startup complete.
    (EngineCore pid=2) DEBUG 10-01 08:05:00 [core.py:9] EngineCore waiting for work.
