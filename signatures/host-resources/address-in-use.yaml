id: address-in-use
title: A port is taken
category: host-resources
match:
  message: '(?:\[Errno (?:48|98)\] |^)Address already in use'
explanation: Another process, often an earlier vLLM, holds a port that this one needs. The log does not say which port.
fixes:
  - summary: List the ports in use, and stop the earlier run.
    steps: ss -ltnp
  - summary: If it is the server's own port, choose another with `--port`.
    unless: {entrypoint: offline}
references:
  - https://github.com/vllm-project/vllm/issues/11617
examples:
  - 'OSError: [Errno 98] Address already in use'
near_misses:
  - 'ValueError: Adapter name already in use'
