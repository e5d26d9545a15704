id: rendezvous-unreachable
title: A rank could not reach the first one to join the group
category: communication
confidence: medium
last_resort: true
match:
  message: 'client socket has (?:timed out after \w+ while trying to connect to|failed to connect to any network address of) \((?P<host>[^,\s]+), (?P<store_port>\d+)\)'
explanation: Nothing answered at {host}, port {store_port}. Either that address is wrong or blocked from here, or rank 0 had died or never started.
fixes:
  - summary: On each node, set `VLLM_HOST_IP` to its own address on the network that they share, and open the ports between them.
    unless: {host: [127.0.0.1, localhost]}
    steps: ip -brief address
  - summary: If all ranks are on one machine, use the loopback address.
    unless: {host: [127.0.0.1, localhost], nnodes: '>1', world_size: '>8'}
    set: {VLLM_HOST_IP: 127.0.0.1}
  - summary: Read rank 0's log for an earlier error, and check that every node was given the same, non-loopback address for it.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/19670
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
examples:
  - 'torch.distributed.DistNetworkError: The client socket has timed out after 600000ms while trying to connect to (10.3.0.7, 41001).'
near_misses:
  - 'torch.distributed.DistNetworkError: The server socket has failed to listen on any local network address.'
