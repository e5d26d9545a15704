id: host-address-not-local
title: vLLM tried to listen on an address that this machine does not have
category: communication
confidence: high
match:
  exception: ZMQError
  message: 'Cannot assign requested address|No such device \(addr=.tcp:'
explanation: Its processes talk over sockets bound to `VLLM_HOST_IP` or the data-parallel address. That is another node's, a service's, or the host's as seen from outside a container.
fixes:
  - summary: Upgrade to vLLM 0.17.0 or later; before it, every replica's leader listens on `--master-addr`, also on other nodes.
    when: {--nnodes: '>1', --data-parallel-size: '>1'}
    upgrade_to: 0.17.0
  - summary: Set `VLLM_HOST_IP` on each node to one of its own addresses, or unset it.
    steps: ip -brief address; echo "$VLLM_HOST_IP"
  - summary: Set `VLLM_NIXL_SIDE_CHANNEL_HOST` on each node to one of its own addresses; Ray copies the first node's to the others.
    when: {--kv-transfer-config: '~Nixl'}
    versions: '>=0.9.0'
  - summary: Set `--data-parallel-address` to the first node's own address, and run only that node without `--headless`.
    when: {--data-parallel-address: set}
    versions: '>=0.9.0'
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
  - https://github.com/ai-dynamo/dynamo/issues/2706
  - https://github.com/vllm-project/vllm/pull/35429
examples:
  - "zmq.error.ZMQError: Cannot assign requested address (addr='tcp://10.9.9.9:41000')"
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.16.0
      INFO 06-10 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'nnodes': 4, 'data_parallel_size': 2}
      zmq.error.ZMQError: Cannot assign requested address (addr='tcp://10.0.0.1:40051')
    says: '0.17.0'
near_misses:
  - "zmq.error.ZMQError: Address already in use (addr='tcp://10.9.9.9:41000')"
