id: kv-transfer-config-invalid
title: The KV transfer configuration is incomplete or names an unknown connector
category: configuration
confidence: high
match:
  - message: '(?P<role>Please specify kv_(?:disagg_)?role when kv_connector is set|Unsupported kv_role)'
  - message: 'Unsupported (?:connector type|kv_connector): (?P<connector>\w+)|Connector ''(?P<connector>\w+)'' is not registered'
explanation: '`--kv-transfer-config` needs a `kv_connector` that this release has, and a `kv_role`.'
details:
  - '`{connector}` is not among the built-in connectors, whose names differ between releases.'
fixes:
  - summary: Set `kv_role` to `kv_producer` on a prefill instance, `kv_consumer` on a decode instance, or `kv_both`.
    when: {role: set}
  - summary: Use a name that the installed release registers in `distributed/kv_transfer/kv_connector/factory.py`.
    when: {connector: set}
  - summary: For a connector from another package, name its module in `kv_connector_module_path`.
    when: {connector: set}
    versions: '>=0.9.0'
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/kv_transfer.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/distributed/kv_transfer/kv_connector/factory.py
examples:
  - |
    ValueError: Please specify kv_role when kv_connector is set, supported roles are ('kv_producer', 'kv_both', 'kv_consumer')
  - log: |
      ValueError: Unsupported connector type: AcmeConnector
    says: kv_connector_module_path
near_misses:
  - |
    ValueError: Unsupported connector type for the encoder cache.
