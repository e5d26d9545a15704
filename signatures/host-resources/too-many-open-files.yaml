id: too-many-open-files
title: The process ran out of file handles
category: host-resources
confidence: high
match:
  message: 'Too many open files'
  not_message: 'Found ulimit of'
collect: 'Found ulimit of (?P<hard_limited>\d+) and failed to automatically increase'
explanation: Every connection, socket and shared-memory segment takes one.
details:
  - vLLM could not raise its limit of {hard_limited}, because the hard limit is lower than 65535.
  - text: The server raises its own limit to 65535, so either that many were open or a lower hard limit is in force.
    when: {entrypoint: server}
    unless: {hard_limited: set}
    versions: '>=0.6.6'
fixes:
  - summary: Raise the limit in the shell that starts vLLM.
    when: {vllm_version: '<0.6.6'}
    steps: ulimit -n 65535
  - summary: Raise the limit in the shell that starts vLLM.
    unless: {entrypoint: server, hard_limited: set}
    steps: ulimit -n 65535
  - summary: Raise the hard limit, with `--ulimit nofile=1048576` for `docker run`, `LimitNOFILE=1048576` for systemd, or in `/etc/security/limits.conf`.
    steps: ulimit -Hn
  - summary: Limit how many connections the clients hold open at once.
    when: {phase: serving}
references:
  - https://github.com/vllm-project/vllm/issues/7920
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/utils/system_utils.py
examples:
  - 'zmq.error.ZMQError: Too many open files'
  - 'OSError: [Errno 24] Too many open files'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      OSError: [Errno 24] Too many open files
    says: 'hard limit'
    never_says: 'ulimit -n 65535'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.6.3
      OSError: [Errno 24] Too many open files
    says: 'ulimit -n 65535'
  - log: |
      WARNING 03-04 10:00:00 [core.py:90] Found ulimit of 4096 and failed to automatically increase with error current limit exceeds maximum limit.
      OSError: [Errno 24] Too many open files
    says: 'limit of 4096'
    never_says: 'ulimit -n 65535'
near_misses:
  - 'WARNING 10-01 08:00:00 [system_utils.py:255] Found ulimit of 4096 and failed to automatically increase. This can cause fd limit errors like `OSError: [Errno 24] Too many open files`.'
