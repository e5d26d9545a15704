id: hybrid-model-without-hybrid-cache
title: This model needs the hybrid KV cache manager, which is off
category: configuration
confidence: high
match:
  message: 'failed to convert the KV cache specs to one unified type|Failed to promote local KV cache specs to one unified type'
collect: 'Turning off hybrid kv cache manager because `(?P<turned_off_by>--[\w-]+)`'
explanation: The model mixes attention with layers that keep another kind of state, such as Mamba, and only that manager can hold both.
details:
  - vLLM turned it off because of `{turned_off_by}`.
  - text: A KV connector or KV offloading turns it off; from 0.22.0, only one that can't work with it does.
    unless: {turned_off_by: set, --disable-hybrid-kv-cache-manager: set}
fixes:
  - summary: Leave the manager on.
    when: {--disable-hybrid-kv-cache-manager: set}
    remove: --disable-hybrid-kv-cache-manager
    caveat: A KV connector that can't work with it is then refused.
  - summary: Keep the manager on, since this connector can work with it.
    when: {--kv-transfer-config: '~\bNixlConnector'}
    versions: '>=0.18.0,<0.22.0'
    set: {--disable-hybrid-kv-cache-manager: false}
  - summary: Run without the KV connector and KV offloading.
    remove: [--kv-transfer-config, --kv-offloading-size, --kv-offloading-backend]
  - summary: To offload the cache to RAM, use vLLM's own `OffloadingConnector`, which can work with the manager.
    versions: '>=0.22.0'
  - summary: Upgrade to vLLM 0.22.0 or later, whose own `OffloadingConnector` can work with the manager.
    upgrade_to: 0.22.0
references:
  - https://github.com/vllm-project/vllm/issues/41830
  - https://github.com/vllm-project/vllm/issues/42911
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/core/kv_cache_planning.py
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.19.1
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'kv_transfer_config': {'kv_connector': 'LMCacheConnectorV1', 'kv_role': 'kv_both'}}
      ValueError: Hybrid KV cache manager is disabled but failed to convert the KV cache specs to one unified type.
    says: ['remove --kv-transfer-config', '0.22.0']
    never_says: '--no-disable'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.19.1
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'kv_transfer_config': {'kv_connector': 'NixlConnector', 'kv_role': 'kv_both'}}
      ValueError: Hybrid KV cache manager is disabled but failed to convert the KV cache specs to one unified type.
    says: '--no-disable-hybrid-kv-cache-manager'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.30.0
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'disable_hybrid_kv_cache_manager': True}
      ValueError: Failed to promote local KV cache specs to one unified type.
    says: 'Leave the manager on'
near_misses:
  - |
    ValueError: Failed to convert the KV cache specs to JSON.
