id: engine-start-timeout
title: The engine did not come up in time
role: wrapper
fatal: true
match:
  message: 'Timed out waiting for engines? (?:to send|core processes to start)|Did not receive response from front-end process'
collect:
  - '(?P<connecting>vLLM is using nccl)'
  - '(?P<loading>Starting to load model|checkpoint shards|Model loading took)'
explanation: One process waited for another during start-up, and no process logged an error of its own.
guesses:
  - Downloading, loading or compiling the model took longer than the limit.
  - With data parallelism across nodes, another node was not started or can't reach this one.
fixes:
  - summary: Check that the head node is up, and that this node reaches it at the `--data-parallel-address` and `--data-parallel-rpc-port` that both were given.
    when: {message: '~from front-end process'}
    versions: '>=0.9.0'
  - summary: The GPUs never finished connecting, which more time will not cure. Rule out peer-to-peer copies.
    when: {connecting: set}
    unless: {loading: set}
    set: {NCCL_P2P_DISABLE: 1, --disable-custom-all-reduce: true}
    basis: test
  - summary: If start-up was still making progress, allow it more time.
    when: {message: '~engine core processes to start'}
    increase: {VLLM_ENGINE_READY_TIMEOUT_S: 1800}
  - summary: Triage the logs of all nodes together (`vllm-triage node0.log node1.log`).
    unless: {data_parallel_size: 1}
  - summary: Run again with debug logging, to see where it waits.
    set: {VLLM_LOGGING_LEVEL: DEBUG}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/engine/core_client.py
examples:
  - |
    TimeoutError: Timed out waiting for engine core processes to start. Waited 600s.
  - log: |
      RuntimeError: Did not receive response from front-end process within 5 minutes
    says: [--data-parallel-rpc-port]
  - log: |
      (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
      (Worker pid=3) INFO 10-01 08:00:10 [pynccl.py:9] vLLM is using nccl==2.27.3
      TimeoutError: Timed out waiting for engine core processes to start. Waited 600s.
    says: [NCCL_P2P_DISABLE]
near_misses:
  - |
    TimeoutError: Timed out waiting for the file lock
