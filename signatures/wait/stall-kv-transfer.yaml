id: stall-kv-transfer
title: vLLM waits for its KV connector
role: wait
category: communication
rank: 45
match:
  - observation: stall
    when: {work: kv-connector}
  - observation: stall
    line: 'generation throughput: 0\.0 tokens/s, Running: (?P<running>0) reqs, (?:Waiting: [1-9]|Waiting: 0 reqs, Deferred: [1-9])'
    evidence: 'Creating v1 connector with name|''kv_transfer_config'': |''kv_offloading_size'': |Deferred: [1-9]'
collect:
  - "(?P<offloading>'kv_offloading_size': |OffloadingConnector)"
explanation: A request that waits for KV blocks from a peer or an offload store keeps its room in the cache. If the transfer never completes, nothing else can be scheduled.
fixes:
  - summary: Run without the KV connector, to see whether it is at fault.
    remove: [--kv-transfer-config, --kv-offloading-size, --kv-offloading-backend]
  - summary: Upgrade to a release that starts a load from the offload store only where the request then fits.
    when: {offloading: set, phase: serving}
    upgrade_to: 0.23.0
  - summary: Read the log of the connector's peer or store, and check that each side can reach the address that the other announces (for NIXL, VLLM_NIXL_SIDE_CHANNEL_HOST and its port).
    versions: '>=0.9.0'
  - summary: Restart the server, which alone frees the blocks. If it recurs under load, upgrade vLLM and the connector, or admit fewer requests at once with `--max-num-seqs`.
    when: {phase: serving}
references:
  - https://github.com/vllm-project/vllm/issues/45388
examples:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (Worker pid=3) INFO 10-01 08:00:30 [factory.py:9] Creating v1 connector with name: NixlConnector and engine_id: 1
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (Worker pid=3) INFO 10-01 08:00:30 [factory.py:9] Creating v1 connector with name: NixlConnector and engine_id: 1
    (APIServer pid=1) INFO:     Application startup complete.
    INFO 10-01 08:05:00 [loggers.py:9] Avg prompt throughput: 0.0 tokens/s, Avg generation throughput: 0.0 tokens/s, Running: 0 reqs, Waiting: 5 reqs, GPU KV cache usage: 9.0%
    INFO 10-01 08:06:00 [loggers.py:9] Avg prompt throughput: 0.0 tokens/s, Avg generation throughput: 0.0 tokens/s, Running: 0 reqs, Waiting: 5 reqs, GPU KV cache usage: 9.0%
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (APIServer pid=1) INFO:     Application startup complete.
    INFO 10-01 08:05:00 [loggers.py:9] Avg prompt throughput: 0.0 tokens/s, Avg generation throughput: 0.0 tokens/s, Running: 0 reqs, Waiting: 5 reqs, GPU KV cache usage: 9.0%
    INFO 10-01 08:06:00 [loggers.py:9] Avg prompt throughput: 0.0 tokens/s, Avg generation throughput: 0.0 tokens/s, Running: 0 reqs, Waiting: 5 reqs, GPU KV cache usage: 9.0%
