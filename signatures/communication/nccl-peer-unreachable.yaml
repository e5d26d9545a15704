id: nccl-peer-unreachable
title: NCCL could not reach another rank at {address}
category: communication
confidence: medium
refines: [nccl-internal-error, nccl-system-error]
match:
  - message: 'socket\w+: [Cc]onnect to (?P<address>[\w.:%-]+)<\d+> (?:failed|returned) ?:? (?:No route|Network is unreachable|Connection timed out|Software caused)'
  - message: '[NR]CCL error(?: in: \S+,|:) (?:unhandled system|internal) error'
    stated_by: 'socket\w+: [Cc]onnect to (?P<address>[\w.:%-]+)<\d+> (?:failed|returned) ?:? (?:No route|Network is unreachable|Connection timed out|Software caused)'
explanation: Either NCCL chose an interface that does not link the nodes, such as a container bridge, or a firewall blocks the random ports that it uses.
fixes:
  - summary: Across nodes, set `NCCL_SOCKET_IFNAME` and `GLOO_SOCKET_IFNAME` on each to the interface that reaches the others, before Ray or vLLM starts.
    steps: ip -brief address
  - summary: Allow all TCP ports between the nodes, on their private network only; in Docker, use `--network host`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/serving/distributed_troubleshooting.md
examples:
  - |
    box:41:41 [0] misc/socket.cc:484 NCCL WARN socketStartConnect: Connect to 172.18.0.1<40211> failed : No route to host
    RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/torch/distributed/distributed_c10d.py", line 90, in all_reduce
    torch.distributed.DistBackendError: NCCL error in: NCCLUtils.cpp:77, unhandled system error (run with NCCL_DEBUG=INFO for details), NCCL version 2.27.3
    Last error:
    socketStartConnect: Connect to 172.18.0.1<40211> failed : Software caused connection abort
near_misses:
  - |
    box:41:41 [0] misc/socket.cc:484 NCCL WARN socketStartConnect: Connect to 10.0.0.5<40211> failed : Connection refused
    RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)
