id: host-is-not-bare
title: '`--host` holds a port or a URL'
category: configuration
confidence: high
refines: api-host-not-local
match:
  fits: api-host-not-local
  when: {--host: '~://|^[\w.-]+:\d+/?$'}
explanation: The whole value is looked up as a machine's name.
fixes:
  - summary: Give `--host` the bare address, with no `http://` and no port, and give the port with `--port`.
references:
  - https://docs.python.org/3/library/socket.html#socket.socket.bind
examples:
  - log: |
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'host': 'http://127.0.0.1'}
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/entrypoints/openai/api_server.py", line 9, in create_server_socket
          sock.bind(addr)
      socket.gaierror: [Errno -2] Name or service not known
    says: the bare address
    never_says: 0.0.0.0
near_misses:
  - |
    INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'host': '::1'}
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/entrypoints/openai/api_server.py", line 9, in create_server_socket
        sock.bind(addr)
    socket.gaierror: [Errno -2] Name or service not known
