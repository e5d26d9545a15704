id: nixl-peers-incompatible
title: The prefill and decode servers are not set up alike
category: communication
confidence: high
match:
  - message: 'NIXL compatibility hash mismatch|Failed to decode Nixl(?:HandshakePayload|AgentMetadata)|Heterogeneous TP expects same kv_cache_layout'
  - exception: AssertionError
    raised_in: 'nixl\S*:(?:_?validate_remote_agent_handshake|add_remote_agent)$'
explanation: KV blocks are copied byte for byte, so both servers must lay them out in the same way, and their handshake shows that they don't.
fixes:
  - summary: Give both the same `VLLM_KV_CACHE_LAYOUT`.
    when: {message: '~kv_cache_layout'}
    versions: '>=0.9.2'
  - summary: Give both the same `--tensor-parallel-size` and `--block-size`; unequal ones work only for some models.
    when: {exception: AssertionError}
    unless: {message: '~kv_cache_layout'}
  - summary: Run both with the same vLLM version, model, `--dtype`, `--kv-cache-dtype` and attention backend.
references:
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/distributed/kv_transfer/kv_connector/v1/nixl/worker.py
  - https://github.com/vllm-project/vllm/issues/45330
examples:
  - 'RuntimeError: NIXL compatibility hash mismatch. Local: 1a2b, Remote: 3c4d.'
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/distributed/kv_transfer/kv_connector/v1/nixl/worker.py", line 90, in _validate_remote_agent_handshake
      AssertionError: Remote P worker KV layer cache must be of shape [2, N, local_kv_heads*tp_ratio, page_size, head_dim] and same dtype.
    says: '--tensor-parallel-size'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/distributed/kv_transfer/kv_connector/v1/nixl/validation.py", line 90, in validate_remote_agent_handshake
    AssertionError
near_misses:
  - 'RuntimeError: Checkpoint hash mismatch. Local: 1a2b, Remote: 3c4d.'
