id: peer-went-away
title: The process at the other end went away
role: fallout
match:
  - message: 'gloo/.{0,80}(?:Connection (?:closed|reset) by peer|Read error|writev .{0,60}Broken pipe)|Connection closed by peer \[|Failed to recv, got 0 bytes|failed to recv, got 0 bytes'
  - message: 'remote process exited or there was a network error|TCPStore.{0,200}(?:Broken pipe|shut down too early|Connection reset)'
  - message: '^cancelled$|^Queue .{0,120} is closed|Application timeout caused pair closure'
  - exception: 'BrokenPipeError|ConnectionResetError|EOFError'
    frame: 'multiprocessing/connection\.py'
  - exception: 'DistNetworkError|RuntimeError'
    message: '^(?:Broken pipe|Connection reset by peer)$'
  - exception: 'ZMQError|ContextTerminated'
    message: 'Operation not supported|non-socket|Context was terminated|^Not supported'
  - exception: 'RayChannelError'
    message: 'Channel closed'
explanation: This process lost its connection because another one had ended. That one's error is not in this log.
guesses:
  - Another rank or node failed first, and its error is in its own output.
  - The other process was killed from outside, most often at a host or container RAM limit.
fixes:
  - summary: Triage the whole output of every rank and node together (`vllm-triage node0.log node1.log`).
  - summary: On each node, look for a kill or a GPU fault in the kernel's log.
    steps: "sudo dmesg -T | grep -iE 'killed process|out of memory|segfault|xid'"
references:
  - https://github.com/vllm-project/vllm/issues/7772
examples:
  - |
    RuntimeError: [gloo/transport/tcp/pair.cc:534] Connection closed by peer [10.0.0.2]:4100
  - |
    torch.distributed.DistBackendError: NCCL error: remote process exited or there was a network error
  - |
    RuntimeError: cancelled
  - |
    Traceback (most recent call last):
      File "/usr/lib/python3.12/multiprocessing/connection.py", line 90, in _recv
    EOFError
  - |
    torch.distributed.DistNetworkError: Connection reset by peer
  - |
    zmq.error.ZMQError: Socket operation on non-socket
  - |
    ray.exceptions.RayChannelError: System error: Channel closed.
near_misses:
  - |
    zmq.error.ZMQError: Too many open files
