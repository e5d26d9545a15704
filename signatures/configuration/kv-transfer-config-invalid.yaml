id: kv-transfer-config-invalid
title: The KV transfer configuration is incomplete or names an unknown connector
category: configuration
confidence: high
match:
  - message: 'Please specify kv_(?:disagg_)?role when kv_connector is set|Unsupported kv_role'
  - message: 'Unsupported (?:connector type|kv_connector): (?P<given>\w+)|Connector ''(?P<given>\w+)'' is not registered'
table:
  key: given
  rows:
    ~.+: {flag: --kv-transfer-config.kv_connector}
compute: closest_choice
explanation: '`--kv-transfer-config` needs a `kv_connector` that this release has, and a `kv_role`.'
details:
  - '`{given}` is not among the built-in connectors, whose names differ between releases.'
fixes:
  - summary: Upgrade to vLLM {choice_release} or later, which has `{given}`.
    steps: pip install --upgrade {choice_pin}
  - summary: Upgrade to vLLM {choice_release} or later, which has `{given}`.
    unless: {choice_pin: set}
  - summary: Write `{meant_choice}`.
    when: {--kv-transfer-config: set}
    set: {--kv-transfer-config: {kv_connector: '{meant_choice}'}}
  - summary: Let this instance both store and load KV blocks.
    when: {given: unset, --kv-transfer-config: set}
    set: {--kv-transfer-config: {kv_role: kv_both}}
  - summary: Set `kv_role` to `kv_producer` on a prefill instance, `kv_consumer` on a decode instance, or `kv_both`.
    when: {given: unset}
  - summary: Name a built-in connector, such as `NixlConnector` between prefill and decode instances, or `OffloadingConnector` to keep the cache in RAM.
    when: {given: set}
    unless: {meant_choice: set}
    versions: '>=0.11.0'
  - summary: Use a name that the installed release registers in `distributed/kv_transfer/kv_connector/factory.py`.
    when: {given: set}
  - summary: For a connector from another package, name its module in `kv_connector_module_path`.
    when: {given: set}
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
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'kv_transfer_config': {'kv_connector': 'NIXLConnector', 'kv_role': 'kv_both'}}
      ValueError: Unsupported connector type: NIXLConnector
    says: '"kv_connector": "NixlConnector"'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      ValueError: Unsupported connector type: PyNcclConnector
    says: NixlConnector
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'kv_transfer_config': {'kv_connector': 'SharedStorageConnector'}}
      ValueError: Unsupported connector type: SharedStorageConnector
    says: '"kv_connector": "ExampleConnector"'
near_misses:
  - |
    ValueError: Unsupported connector type for the encoder cache.
