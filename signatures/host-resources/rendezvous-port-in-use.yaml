id: rendezvous-port-in-use
title: A port that vLLM's processes use among themselves is taken
category: host-resources
confidence: high
refines: address-in-use
match:
  - message: 'server socket has failed to (?:listen|bind)(?:.{0,80}?(?:port: |\]:|\d:)(?P<meeting_port>\d{2,5}))?.{0,200}(?:EADDRINUSE|[Aa]ddress already in use)'
  - message: 'Address already in use \(addr=.tcp://\S*:(?P<meeting_port>\d+)'
    frame: '(?P<api_server>vllm/v1/engine/core_client\.py)'
    when: {data_parallel_size: '>1', meeting_port: '>=32768'}
  - message: 'Address already in use \(addr=.tcp://\S*:(?P<meeting_port>\d+)'
explanation: This is an internal port, so changing `--port` will not help. Engines that start together can pick the same one, and an earlier run may still hold it.
fixes:
  - summary: Start again with one API server; the ports of several are drawn before any is bound, and two can get the same.
    when: {api_server: set}
    versions: '<0.22.0'
    set: {--api-server-count: 1}
    caveat: One API server can hold back a large deployment.
  - summary: Upgrade to vLLM 0.22.0 or later, where each API server gets its ports as it binds them.
    when: {api_server: set}
    unless: {--data-parallel-backend: ray}
    upgrade_to: 0.22.0
  - summary: Find the process that holds port {meeting_port}, and stop it if it is an earlier run.
    steps: ss -ltnp sport = :{meeting_port}
  - summary: Give each server on this machine its own `VLLM_NIXL_SIDE_CHANNEL_PORT`.
    when: {meeting_port: 5600}
    versions: '>=0.9.0'
  - summary: Start the engines on this machine one after another, or give each a `VLLM_PORT` of its own, a hundred apart.
    unless: {meeting_port: [5600, 29500, 29501, 29550]}
  - summary: Give this deployment another `--master-port`, the same on all its nodes.
    when: {meeting_port: 29501}
    set: {--master-port: 29601}
  - summary: Give this deployment another `--data-parallel-rpc-port`, the same on all its nodes.
    when: {meeting_port: 29550}
    set: {--data-parallel-rpc-port: 29650}
  - summary: Under `torchrun` or `accelerate`, give each job a master port of its own.
    when: {meeting_port: 29500}
references:
  - https://github.com/vllm-project/vllm/issues/11617
  - https://github.com/verl-project/verl/issues/6677
  - https://github.com/vllm-project/vllm/issues/40443
examples:
  - log: 'torch.distributed.DistNetworkError: The server socket has failed to listen on any local network address. port: 41234, useIpv6: false, code: -98, name: EADDRINUSE, message: address already in use'
    says: ['sport = :41234', VLLM_PORT]
  - 'RuntimeError: The server socket has failed to listen on any local network address. The server socket has failed to bind to [::]:29500 (errno: 98 - Address already in use).'
  - "zmq.error.ZMQError: Address already in use (addr='tcp://127.0.0.1:5570')"
  - log: "zmq.error.ZMQError: Address already in use (addr='tcp://localhost:5600')"
    says: VLLM_NIXL_SIDE_CHANNEL_PORT
    never_says: VLLM_PORT
  - log: |
      $ vllm serve acme/tern --data-parallel-size 8 --data-parallel-size-local 4
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.19.0
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/engine/core_client.py", line 90, in __init__
      zmq.error.ZMQError: Address already in use (addr='tcp://10.0.0.4:41733')
    says: [--api-server-count 1, 0.22.0]
near_misses:
  - 'torch.distributed.DistNetworkError: The client socket has timed out after 600000ms while trying to connect to (10.0.0.2, 41234).'
