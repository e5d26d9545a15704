id: client-lost-server
title: A client lost its server
role: fallout
match:
  - exception: 'ClientPayloadError|TransferEncodingError|ServerDisconnectedError|RemoteProtocolError|APIConnectionError|IncompleteRead'
    not_frame: 'huggingface_hub/|modelscope/'
  - exception: InternalServerError
    message: '^Error code: 50[023]$|Internal Server Error'
  - message: '^Initial test run failed - Please make sure benchmark arguments are correctly specified\. Error:(?: Traceback|$)'
  - exception: 'ConnectError|ConnectionRefusedError|ClientConnectorError|ChunkedEncodingError'
    frame: 'site-packages/openai/|benchmarks/'
  - exception: 'APITimeoutError|ReadTimeout(?:Error)?|ConnectTimeout(?:Error)?'
    frame: 'site-packages/openai/'
  - message: 'HTTPS?ConnectionPool\(host=.(?:localhost|127\.0\.0\.1|0\.0\.0\.0).|Cannot connect to host (?:localhost|127\.0\.0\.1|0\.0\.0\.0):'
    not_frame: '/vllm/(?!benchmarks/)|huggingface_hub/|modelscope/'
  - message: '^Failed to fetch models from server at '
  - exception: 'ConnectionRefusedError|NewConnectionError'
    evidence: 'Max retries exceeded with url: /(?:v1/|health)'
    not_frame: '-packages/vllm/(?!benchmarks/)|huggingface_hub/|modelscope/'
  - line: '^curl: \(7\) Failed to connect to (?:localhost|127\.0\.0\.1|0\.0\.0\.0) '
    absent: 'vLLM API server|Initializing a|non-default args|Application startup'
collect:
  - '(?P<refused>Connection refused|Connect call failed|Failed to connect to|All connection attempts failed)'
explanation: This is the client's side. What happened to the server is in the server's own log.
guesses:
  - The server crashed or hung, had not finished starting, or is at another address.
fixes:
  - summary: Start the server and wait for `Application startup complete`, and give the client that server's host and port; nothing listened there.
    when: {refused: set}
  - summary: If the server is only slow, raise the client's `timeout`, or ask for fewer tokens.
    when: {exception: '~^(?:API|Read)Timeout'}
  - summary: Triage the server's log from the same moment.
references:
  - https://github.com/vllm-project/vllm/issues/6885
examples:
  - |
    httpx.RemoteProtocolError: peer closed connection without sending complete message body (incomplete chunked read)
  - 'openai.InternalServerError: Error code: 500'
  - 'ValueError: Initial test run failed - Please make sure benchmark arguments are correctly specified. Error:'
  - |
    Traceback (most recent call last):
      File "/venv/lib/python3.12/site-packages/openai/_base_client.py", line 9, in request
    httpx.ConnectError: [Errno 111] Connection refused
  - |
    Traceback (most recent call last):
      File "/venv/lib/python3.12/site-packages/openai/_base_client.py", line 9, in request
    openai.APITimeoutError: Request timed out.
  - "requests.exceptions.ReadTimeout: HTTPConnectionPool(host='localhost', port=8000): Read timed out. (read timeout=60)"
  - log: |
      RuntimeError: Failed to fetch models from server at http://127.0.0.1:8000/v1/models. Check that:
    says: 'server''s log'
  - log: |
      curl: (7) Failed to connect to localhost port 8000 after 0 ms
    says: 'nothing listened'
  - log: |
      Traceback (most recent call last):
        File "/srv/venv/lib/python3.12/site-packages/urllib3/util/connection.py", line 7, in create_connection
          run()
      ConnectionRefusedError: [Errno 111] Connection refused

      During handling of the above exception, another exception occurred:

      Traceback (most recent call last):
        File "/srv/venv/lib/python3.12/site-packages/requests/adapters.py", line 7, in send
          run()
      requests.exceptions.ConnectionError: HTTPConnectionPool(host='localhost', port=8000): Max retries exceeded with url: /v1/models
    says: 'nothing listened'
near_misses:
  - 'openai.InternalServerError: Error code: 400 - the prompt is empty'
