id: requests-not-found
title: The server answers {method} {route} with 404
role: warning
category: request
match:
  message: '"(?P<method>[A-Z]+) (?P<route>[^\s?]{1,200})\S* HTTP/[\d.]+" 404'
  not_message: 'favicon|"GET / '
explanation: Either the request names a model that is not served, or this model has no such route.
fixes:
  - summary: Start the server with `VLLM_SERVER_DEV_MODE=1`, which adds `{route}`; sleeping also needs `--enable-sleep-mode`.
    when: {route: '~^/(?:sleep|wake_up|is_sleeping|reset_prefix_cache)$'}
    versions: '>=0.7.3'
    set: {VLLM_SERVER_DEV_MODE: 1}
    caveat: Whoever can reach the server can then use its routes for development.
  - summary: Start the server with `--enable-lora` and `VLLM_ALLOW_RUNTIME_LORA_UPDATING=1`, which adds `{route}`.
    when: {route: '~load_lora_adapter$'}
    versions: '>=0.6.2'
    set: {VLLM_ALLOW_RUNTIME_LORA_UPDATING: 1, --enable-lora: true}
    caveat: Whoever can reach the server can then have it load any adapter.
  - summary: End the client's base URL in `/v1`, once.
    when: {route: '~^(?:/v1/v1|//?(?:chat/completions|completions|models|embeddings|responses)$)'}
  - summary: Send as `model` one of the names that `GET /v1/models` lists, or add the client's name to `--served-model-name`.
    when: {route: '~^/v1/(?:chat/completions|completions|responses|messages)$'}
  - summary: Send the request to a server with an embedding model, started with `--runner pooling`; one that generates text has no such route.
    when: {route: '~^/v1/(?:embeddings|score|rerank)'}
    unless: {runner: pooling}
    versions: '>=0.10.1'
    basis: test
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
