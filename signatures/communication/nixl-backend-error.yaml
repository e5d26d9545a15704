id: nixl-backend-error
title: NIXL's transport could not be set up
category: communication
confidence: medium
match:
  - message: 'NIXL_ERR_(?:BACKEND|NOT_FOUND|NOT_SUPPORTED)'
    frame: '(?P<balancer>/eplb/)'
  - message: 'NIXL_ERR_(?:BACKEND|NOT_FOUND|NOT_SUPPORTED)'
explanation: NIXL moves data between devices with UCX, which failed. Usually this UCX lacks CUDA support, or `UCX_TLS` or `UCX_NET_DEVICES` names what the machine does not have.
fixes:
  - summary: Have the expert balancer move its weights without NIXL.
    when: {balancer: set}
    set: {--eplb-config: {communicator: torch_gloo}}
    versions: '>=0.20.0'
    caveat: They then pass through the host's memory, which is slower.
  - summary: Let UCX choose among all transports and devices, and have it say what it finds.
    set: {UCX_TLS: all, UCX_NET_DEVICES: all, UCX_LOG_LEVEL: info}
    basis: test
  - summary: On AWS EFA, use libfabric in place of UCX, on both servers.
    unless: {balancer: set}
    set: {--kv-transfer-config: {kv_connector_extra_config: {backends: [LIBFABRIC]}}}
    versions: '>=0.11.0'
    basis: test
  - summary: Check that UCX lists `cuda_copy`, and that no second UCX on `LD_LIBRARY_PATH` hides the one that NIXL ships.
    unless: {platform: [rocm, cpu, tpu, xpu]}
    steps: ucx_info -d | grep Transport
    basis: test
  - summary: Give the prefill and decode servers the same `--tensor-parallel-size`.
    when: {phase: serving}
    unless: {balancer: set}
    basis: test
references:
  - https://github.com/LMCache/LMCache/issues/605
  - https://github.com/vllm-project/vllm/blob/v0.22.1/docs/features/nixl_connector_usage.md
  - https://github.com/vllm-project/vllm/issues/50765
  - https://github.com/vllm-project/vllm/issues/41814
examples:
  - 'nixl._bindings.nixlBackendError: NIXL_ERR_BACKEND'
  - log: |
      $ vllm serve org/m --kv-transfer-config '{"kv_connector": "NixlConnector", "kv_connector_extra_config": {"num_threads": 2}}'
      nixl._bindings.nixlBackendError: NIXL_ERR_BACKEND
    says: "\"num_threads\": 2, \"backends\": [\"LIBFABRIC\"]"
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/distributed/eplb/eplb_communicator.py", line 9, in __init__
      nixl._bindings.nixlBackendError: NIXL_ERR_BACKEND
    says: torch_gloo
    never_says: libfabric
near_misses:
  - 'nixl._bindings.nixlInvalidParamError: NIXL_ERR_INVALID_PARAM'
