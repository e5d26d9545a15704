id: client-expects-tls
title: The client speaks HTTPS to a server that speaks plain HTTP
category: request
refines: client-lost-server
match:
  - exception: 'ConnectError|SSLError|ClientConnectorSSLError'
    message: 'WRONG_VERSION_NUMBER'
    # The path alone is in every access line, so none of a large log could be left out.
    evidence: 'APIConnectionError|url: /v1/(?:chat/)?comp|\}/v1/(?:chat/)?comp|https://\S{1,200}/v1/(?:chat/)?comp'
    not_frame: 'huggingface_hub/|modelscope/|-packages/vllm/(?!benchmarks/)'
  - line: '^curl: \(35\) .{0,80}wrong version number'
    absent: 'vLLM API server|Initializing a|non-default args'
explanation: The answer to the client's TLS greeting was not TLS. vLLM serves plain HTTP unless it is given a certificate.
fixes:
  - summary: Begin the client's base URL with `http://`, or start the server with `--ssl-certfile` and `--ssl-keyfile`.
  - summary: If HTTPS_PROXY is set, check that its own URL begins with `http://`.
references:
  - https://docs.python.org/3/library/ssl.html#ssl.SSLError
examples:
  - log: |
      httpx.ConnectError: [SSL: WRONG_VERSION_NUMBER] wrong version number

      The above exception was the direct cause of the following exception:

      Traceback (most recent call last):
        File "/venv/site-packages/openai/_base_client.py", line 9, in request
      openai.APIConnectionError: Connection error.
    says: '`http://`'
  - log: |
      curl: (35) OpenSSL/3.0.11: error:0A00010B:SSL routines::wrong version number
    says: '`http://`'
near_misses:
  - |
    httpx.ConnectError: [SSL: WRONG_VERSION_NUMBER] wrong version number
