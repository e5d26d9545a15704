id: nixl-handshake-failed
title: The other server of a KV transfer did not answer as expected
category: communication
confidence: medium
match:
  - message: 'Remote NIXL agent engine ID mismatch|NIXL_ERR_REMOTE_DISCONNECT'
  - exception: 'Again|TimeoutError'
    frame: ':_nixl_handshake'
explanation: The decode server reaches the prefill server at the side-channel address that it advertises, by default `localhost`. It is unreachable, has restarted, or another server has that port.
fixes:
  - summary: On each server, set `VLLM_NIXL_SIDE_CHANNEL_HOST` to its own reachable address, and give servers on one host different values of `VLLM_NIXL_SIDE_CHANNEL_PORT`.
    versions: '>=0.9.0'
  - summary: Read the other server's log from the same moment.
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.22.1/docs/features/nixl_connector_usage.md
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/distributed/kv_transfer/kv_connector/v1/nixl_connector.py", line 900, in _nixl_handshake
    zmq.error.Again: Resource temporarily unavailable
  - 'RuntimeError: Remote NIXL agent engine ID mismatch. Expected a1,received b2.'
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/distributed/kv_transfer/kv_connector/v1/nixl_connector.py", line 90, in _nixl_handshake
    KeyError: 'remote_port'
