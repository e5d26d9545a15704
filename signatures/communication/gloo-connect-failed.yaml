id: gloo-connect-failed
title: Gloo could not connect the ranks to each other
category: communication
confidence: high
match:
  - message: 'Gloo connectFullMesh failed'
  - message: 'gloo/transport/tcp/\w+\.(?:cc|h):\d+\].{0,60}(?:connect \[[^\]]{1,60}\]:\d+: |failed to connect|timed out connecting|ss1\.ss_family == ss2\.ss_family)'
explanation: >-
  Gloo offers the other ranks the address that this host's name resolves to. Often they can't reach it, because it
  is a loopback or container address; a firewall has the same effect.
fixes:
  - summary: Across nodes, set `GLOO_SOCKET_IFNAME` and `NCCL_SOCKET_IFNAME` on each to the interface that reaches the others, before Ray or vLLM starts.
    steps: ip -brief address; getent hosts "$(hostname)"
  - summary: If all ranks are on one machine, use the loopback interface.
    unless: {nnodes: '>1', world_size: '>8'}
    set: {GLOO_SOCKET_IFNAME: lo}
references:
  - https://github.com/vllm-project/vllm/issues/5094
  - https://github.com/vllm-project/vllm/issues/7074
examples:
  - 'RuntimeError: Gloo connectFullMesh failed with [../third_party/gloo/gloo/transport/tcp/pair.cc:144] no error'
  - 'RuntimeError: [../third_party/gloo/gloo/transport/tcp/pair.cc:799] connect [127.0.1.1]:41000: Connection refused'
near_misses:
  - 'RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.2]:4100'
