id: host-address-not-local
title: vLLM tried to listen on an address that this machine does not have
category: communication
confidence: high
match:
  exception: ZMQError
  message: 'Cannot assign requested address|No such device \(addr=.tcp:'
explanation: Its processes talk over sockets bound to `VLLM_HOST_IP` or the data-parallel address. That is another node's, a service's, or the host's as seen from outside a container.
fixes:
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
examples:
  - "zmq.error.ZMQError: Cannot assign requested address (addr='tcp://10.9.9.9:41000')"
near_misses:
  - "zmq.error.ZMQError: Address already in use (addr='tcp://10.9.9.9:41000')"
