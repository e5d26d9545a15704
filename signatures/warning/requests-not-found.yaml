id: requests-not-found
title: The server answers {method} {route} with 404
role: warning
category: request
match:
  message: '"(?P<method>[A-Z]+) (?P<route>[^\s?]{1,200})\S* HTTP/[\d.]+" 404'
  not_message: 'favicon|"GET / '
explanation: Either the request names a model that is not served, or this model has no such route.
fixes:
  - summary: End the client's base URL in `/v1`, once.
    when: {route: '~^(?:/v1/v1|//?(?:chat/completions|completions|models|embeddings|responses)$)'}
  - summary: Send as `model` one of the names that `GET /v1/models` lists, or add the client's name to `--served-model-name`.
    when: {route: '~^/v1/(?:chat/completions|completions|responses|messages)$'}
  - summary: Compare the request with the routes that the log lists at the start, and its `model` with `GET /v1/models`.
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
examples:
  - log: |
      INFO:     127.0.0.1:5000 - "POST /chat/completions HTTP/1.1" 404 Not Found
      INFO:     127.0.0.1:5000 - "POST /chat/completions HTTP/1.1" 404 Not Found
      INFO:     127.0.0.1:5000 - "POST /chat/completions HTTP/1.1" 404 Not Found
    says: base URL
  - log: |
      INFO:     127.0.0.1:5000 - "POST /v1/completions HTTP/1.1" 404 Not Found
      INFO:     127.0.0.1:5000 - "POST /v1/completions HTTP/1.1" 404 Not Found
      INFO:     127.0.0.1:5000 - "POST /v1/completions HTTP/1.1" 404 Not Found
    says: --served-model-name
    never_says: base URL
near_misses:
  - |
    INFO:     127.0.0.1:5000 - "GET /favicon.ico HTTP/1.1" 404 Not Found
    INFO:     127.0.0.1:5000 - "GET /favicon.ico HTTP/1.1" 404 Not Found
    INFO:     127.0.0.1:5000 - "GET /favicon.ico HTTP/1.1" 404 Not Found
