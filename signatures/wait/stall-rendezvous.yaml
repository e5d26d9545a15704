id: stall-rendezvous
title: The ranks have not all found each other
role: wait
category: communication
rank: 42
match:
  - observation: stall
    when: {work: [rendezvous, nccl-setup]}
    unless: {phase: serving}
  - observation: stall
    line: 'The client socket has (?:failed to connect|timed out) .*retrying|TCP client failed to connect/validate .*retrying'
  - observation: stall
    line: 'waitForInput: socket .{1,300} timed out after \d{6,}ms|Waiting in store based barrier'
explanation: Each rank waits here until all have connected. One has not started, is held up earlier, or uses an address that the others can't reach.
details:
  - '{stuck} is not where the others are.'
fixes:
  - summary: Give each node its own reachable address in VLLM_HOST_IP, and name that network in GLOO_SOCKET_IFNAME and NCCL_SOCKET_IFNAME. On a single machine use `127.0.0.1` and `lo`.
    steps: ip -brief address
  - summary: If the ranks did meet, the hang is in NCCL's set-up, which comes next. Rule out peer-to-peer copies.
    unless: {platform: [cpu, tpu, xpu, hpu, ascend, neuron], has_stacks: true, --nnodes: '>1'}
    set: {NCCL_P2P_DISABLE: 1, NCCL_DEBUG: INFO}
  - summary: Check that every node is started with the same `--master-addr`, `--master-port` and `--nnodes`, its own `--node-rank`, and `--headless` on all but the first; and that no firewall is between them.
    versions: '>=0.11.1'
  - summary: Triage the logs of all nodes together (`vllm-triage node0.log node1.log`), as a rank may have failed on its own.
references:
  - https://docs.vllm.ai/en/latest/usage/troubleshooting/#incorrect-network-setup
examples:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (Worker pid=3) INFO 10-01 08:00:10 [parallel_state.py:9] world_size=4 rank=0 local_rank=0 distributed_init_method=tcp://192.0.2.4:29501 backend=nccl
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    [W1001 08:05:00.1 TCPStore.cpp:340] [c10d] TCP client failed to connect/validate to host 192.0.2.4:29501 - retrying (try=0, timeout=600000ms, delay=900ms)
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    [rank0]:[W1001 08:30:00.1 socket.cpp:494] [c10d] waitForInput: socket SocketImpl(fd=33, addr=[b]:39076, remote=[a]:29501) timed out after 1800000ms
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    [W1001 08:05:00.1 TCPStore.cpp:340] [c10d] TCP client failed to connect/validate to host 192.0.2.4:29501 - retrying (try=0, timeout=600000ms, delay=900ms)
    (Worker pid=3) INFO 10-01 08:00:40 [gpu_model_runner.py:9] Model loading took 2.0 GiB memory and 9.0 seconds
