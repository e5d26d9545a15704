id: connector-lacks-hybrid-cache
title: The KV connector can't work with the hybrid KV cache manager
category: configuration
confidence: high
match:
  message: 'does not support HMA but HMA is enabled|Connector only works without hybrid kv cache manager'
explanation: That manager (HMA) gives each kind of layer its own blocks, and this connector expects one kind.
fixes:
  - summary: Turn off the hybrid KV cache manager.
    set: {--disable-hybrid-kv-cache-manager: true}
    caveat: Sliding-window layers then keep their whole cache, and Mamba hybrids may not start.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/distributed/kv_transfer/kv_connector/factory.py
examples:
  - log: |
      ValueError: Connector AcmeConnector does not support HMA but HMA is enabled. Please set `--disable-hybrid-kv-cache-manager`.
    says: 'set --disable-hybrid-kv-cache-manager'
  - |
    RuntimeError: LMCacheMPConnector only works without hybrid kv cache manager. Please pass --disable-hybrid-kv-cache-manager when starting vllm
near_misses:
  - |
    ValueError: Connector AcmeConnector does not support HMA with pipeline parallelism.
