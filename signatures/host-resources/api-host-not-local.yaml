id: api-host-not-local
title: The server's `--host` is not an address of this machine
category: host-resources
confidence: high
match:
  - message: '\[Errno (?:49|99)\] error while attempting to bind on address'
    not_frame: 'prometheus_client/'
  - message: '\[Errno (?:49|99)\] Can.{1,3}t assign requested address'
    frame: ':create_server_socket$'
  - message: 'Address family not supported by protocol|Name or service not known|nodename nor servname'
    frame: ':create_server_socket$'
explanation: A server can listen only on an address of its own interfaces. A cloud machine's public address is usually not one, nor is the host's address inside a container, nor `::1` where IPv6 is off.
fixes:
  - summary: Listen on all IPv4 interfaces; clients still connect to the machine's outside address.
    set: {--host: 0.0.0.0}
    caveat: Whoever can reach the machine can then reach the server. For local clients only, use `127.0.0.1`.
  - summary: Or pass `--host` one of the addresses that this machine or container has.
    steps: ip -brief address
references:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/entrypoints/openai/api_server.py
  - https://github.com/BerriAI/litellm/issues/5014
examples:
  - log: |
      INFO 10-01 08:00:00 [utils.py:233] non-default args: {'model': 'acme/small', 'host': '203.0.113.7'}
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/entrypoints/openai/api_server.py", line 1809, in create_server_socket
          sock.bind(addr)
      OSError: [Errno 99] Cannot assign requested address
    says: --host 0.0.0.0
  - "ERROR:    [Errno 99] error while attempting to bind on address ('::1', 8080, 0, 0): cannot assign requested address"
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/entrypoints/openai/api_server.py", line 50, in create_server_socket
      OSError: [Errno 97] Address family not supported by protocol
    says: '--host 0.0.0.0'
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/urllib3/util/connection.py", line 73, in create_connection
        sock.connect(sa)
    OSError: [Errno 99] Cannot assign requested address
