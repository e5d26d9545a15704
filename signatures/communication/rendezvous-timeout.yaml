id: rendezvous-timeout
title: Not every rank arrived in time
category: communication
confidence: medium
last_resort: true
match:
  - message: 'Timed out after \d+ seconds waiting for clients\. (?P<joined>\d+)/(?P<expected>\d+) clients joined'
  - message: 'wait timeout after \d+ms, keys:|Timed out initializing process group in store based barrier|store->get\(.{1,40}\) got error: (?:Socket Timeout|wait timeout)'
  - exception: 'DistStoreError|DistNetworkError|RuntimeError'
    message: '^Socket Timeout'
explanation: This process waited for its peers at their meeting point. A missing one was never started, died, is stuck, or was given another address.
details:
  - Only {joined} of {expected} came.
fixes:
  - summary: Read the missing rank's log, and check that every node or peer was started with the same sizes, address and port.
    basis: test
  - summary: Across nodes, set `VLLM_HOST_IP` on each to its own address on the network that they share.
    steps: ip -brief address
  - summary: If a node was only slow to start, allow more time.
    when: {joined: set}
    increase: {--distributed-timeout-seconds: 3600}
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/16334
  - https://github.com/vllm-project/vllm/issues/9727
examples:
  - log: 'torch.distributed.DistStoreError: Timed out after 601 seconds waiting for clients. 2/8 clients joined.'
    says: Only 2 of 8
  - 'torch.distributed.DistStoreError: wait timeout after 60000ms, keys: /arrival/1'
  - 'torch.distributed.DistStoreError: Socket Timeout'
near_misses:
  - 'TimeoutError: Timed out after 30 seconds waiting for the lock.'
