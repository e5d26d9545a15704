id: stall-data-parallel-rank-missing
title: Not every data-parallel rank has joined
role: wait
category: parallelism
rank: 20
match:
  - observation: stall
    line: 'Waiting for READY message from DP Coordinator|Waiting for init message from front-end'
  - observation: stall
    line: 'Waiting for \d+ local, [1-9]\d* remote core engine proc\(s\) to connect'
  - observation: stall
    when: {work: engine-handshake}
explanation: No engine goes on until all ranks have reached the head node, so the processes that wait here are not at fault. Another node was not started, has failed, or can't reach the head.
details:
  - The command starts only {data_parallel_size_local} of its ranks on this node.
fixes:
  - summary: Start the remaining ranks on the other nodes with `--headless` and their `--data-parallel-start-rank`, and the same `--data-parallel-size`, `--data-parallel-address` and `--data-parallel-rpc-port` as the head. If they are started, read their logs.
    versions: '>=0.9.0'
    basis: cure
  - summary: If all ranks are meant to run on this machine, start them all here.
    when: {--data-parallel-size-local: set}
    unless: {--headless: set}
    remove: --data-parallel-size-local
  - summary: Check from each node that the head's address and RPC port can be reached, and set VLLM_HOST_IP, GLOO_SOCKET_IFNAME and NCCL_SOCKET_IFNAME where a node has several networks.
references:
  - https://docs.vllm.ai/en/latest/serving/data_parallel_deployment/
examples:
  - log: |
      (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
      (EngineCore_DP0 pid=2) INFO 10-01 08:00:20 [core.py:9] Waiting for READY message from DP Coordinator...
      (EngineCore_DP0 pid=2) INFO 10-01 08:01:20 [core.py:9] Waiting for READY message from DP Coordinator...
    says: [--headless]
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (APIServer pid=1) DEBUG 10-01 08:00:20 [utils.py:9] Waiting for 0 local, 2 remote core engine proc(s) to connect.
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (APIServer pid=1) INFO 10-01 08:00:20 [utils.py:9] Started DP Coordinator process (PID: 9)
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (APIServer pid=1) DEBUG 10-01 08:00:20 [utils.py:9] Waiting for 1 local, 0 remote core engine proc(s) to connect.
