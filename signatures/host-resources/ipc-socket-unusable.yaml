id: ipc-socket-unusable
title: vLLM could not make a socket file for its own processes
category: host-resources
confidence: high
refines: [address-in-use, api-port-in-use, permission-denied]
match:
  - message: '(?P<reason>Address already in use|Permission denied|No such file or directory|Read-only file system|Operation not supported)(?: \(addr=.ipc://| for ipc path .)(?P<path>[^''"]{1,300})'
  - message: 'ipc path .(?P<path>[^''"]{1,400}). is longer than \d+ characters'
explanation: Its processes talk through socket files under `VLLM_RPC_BASE_PATH`, by default the temporary folder. No network port is involved.
details:
  - '`{path}` was refused with "{reason}".'
  - text: A socket's path may have only about 100 characters, and a long `TMPDIR` makes it longer.
    unless: {reason: set}
fixes:
  - summary: Stop the other process that uses `{path}`, or delete that file if it is left from an earlier run.
    when: {reason: Address already in use}
  - summary: Put the sockets in a short, writable folder on a local file system.
    set: {VLLM_RPC_BASE_PATH: /dev/shm}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/utils/network_utils.py
examples:
  - log: "zmq.error.ZMQError: Address already in use (addr='ipc:///tmp/0a1b')"
    says: 'No network port'
    never_says: '--port'
  - log: "zmq.error.ZMQError: Permission denied (addr='ipc:///tmp/0a1b')"
    says: 'VLLM_RPC_BASE_PATH'
    never_says: 'Stop the other'
  - log: 'zmq.error.ZMQError: ipc path "/scratch/jobs/0001/tmp/0a1b" is longer than 107 characters (sizeof(sockaddr_un.sun_path)).'
    says: 'TMPDIR'
near_misses:
  - "zmq.error.ZMQError: Address already in use (addr='tcp://127.0.0.1:5570')"
