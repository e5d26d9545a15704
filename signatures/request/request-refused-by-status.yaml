id: request-refused-by-status
title: The server answered {status}
category: request
match:
  - message: '^(?P<status>4\d\d) Client Error: .{0,40} url: https?://[^/\s]+(?P<route>//?(?:v1/[\w/]*|(?:api/)?(?:generate|chat)|(?:chat/)?completions?|embeddings|models|sleep|wake_up|reset_\w+)/?)$'
    not_frame: 'huggingface_hub/|modelscope/|-packages/vllm/(?!benchmarks/)'
  - message: '^Client error ''(?P<status>4\d\d) .{0,40} url ''https?://[^/\s]+(?P<route>//?(?:v1/[\w/]*|(?:api/)?(?:generate|chat)|(?:chat/)?completions?|embeddings|models|sleep|wake_up|reset_\w+)/?)'''
    not_frame: 'huggingface_hub/|modelscope/|-packages/vllm/(?!benchmarks/)'
  - message: '^(?P<status>4\d\d), message=.{0,40}, url=.{0,4}''https?://[^/\s]+(?P<route>//?(?:v1/[\w/]*|(?:api/)?(?:generate|chat)|(?:chat/)?completions?|embeddings|models|sleep|wake_up|reset_\w+)/?)'''
    not_frame: 'huggingface_hub/|modelscope/|-packages/vllm/(?!benchmarks/)'
  - message: '^HTTP Error (?P<status>4\d\d): '
    frame: 'urllib/request\.py'
    not_frame: '-packages/'
  - exception: 'NotFoundError|APIStatusError'
    message: '^Error code: (?P<status>40[45])(?: - (?:\{.detail.: .)?(?:Not Found|Method Not Allowed)\W*)?$'
    frame: 'openai/resources/(?P<resource>embeddings|audio|files|batches|models(?=\.py:retrieve))'
  - exception: 'NotFoundError|APIStatusError'
    message: '^Error code: (?P<status>40[45])(?: - (?:\{.detail.: .)?(?:Not Found|Method Not Allowed)\W*)?$'
  - message: '^(?P<status>404) \{.detail.: ?.Not Found.\} \(path: (?P<route>[\w/]+)\)'
  - line: '^curl: \(22\) The requested URL returned error: (?P<status>4\d\d)'
    absent: 'Traceback|vLLM API server|Initializing a'
  - message: '^(?:\d{3} )?(?:b.)?\{.(?:detail|error).: ?.(?P<status>Not Found|Method Not Allowed|Unauthorized).\}'
collect:
  - '\bcurl .{0,200}https?://[^/\s]+(?P<adapter_route>/v1/(?:un)?load_lora_adapter)\b'
  # With two calls in the text, either may be the one that was refused.
  - '\bcurl .{0,200}https?://[^/\s]+(?P<other_route>/)(?!v1/(?:un)?load_lora_adapter)'
explanation: The request reached a server, which refused it. The client shows only the status.
fixes:
  - summary: Start the server with `VLLM_SERVER_DEV_MODE=1`, which adds `{route}`; sleeping also needs `--enable-sleep-mode`.
    when: {status: 404, route: '~^/(?:sleep|wake_up|is_sleeping|reset_prefix_cache)$'}
    versions: '>=0.7.3'
    set: {VLLM_SERVER_DEV_MODE: 1}
    caveat: Whoever can reach the server can then use its routes for development.
  - summary: Start the server with `--enable-lora` and `VLLM_ALLOW_RUNTIME_LORA_UPDATING=1`, which adds `{route}`.
    when: {status: 404, route: '~load_lora_adapter$'}
    versions: '>=0.6.2'
    set: {VLLM_ALLOW_RUNTIME_LORA_UPDATING: 1, --enable-lora: true}
    caveat: Whoever can reach the server can then have it load any adapter.
  - summary: Start the server with `--enable-lora` and `VLLM_ALLOW_RUNTIME_LORA_UPDATING=1`, which adds `{adapter_route}`.
    when: {status: Not Found, other_route: unset}
    versions: '>=0.6.2'
    set: {VLLM_ALLOW_RUNTIME_LORA_UPDATING: 1, --enable-lora: true}
    caveat: Whoever can reach the server can then have it load any adapter.
  - summary: 'Send the header `Authorization: Bearer KEY`, with the value of the server''s `--api-key`, or else of its VLLM_API_KEY.'
    when: {status: '~401|Unauthorized'}
  - summary: Send the request with POST and a JSON body; only routes such as `/v1/models` and `/health` take GET.
    when: {status: '~405|Method'}
  - summary: Send the request to `/v1/completions` with a `prompt`, or to `/v1/chat/completions` with `messages`; vLLM has no `{route}`.
    when: {status: 404, route: '~^/(?:v1/|api/)?(?:generate|chat|completion|chat/completion)/?$'}
  - summary: Give Anthropic's client a `base_url` without `/v1`, which it adds itself.
    when: {route: /v1/v1/messages}
  - summary: End the client's base URL in `/v1`, once; the request went to `{route}`.
    when: {status: 404, route: '~^/v1/v1/(?!messages)|//|completions/.|^/(?:chat/completions|completions|embeddings|models)'}
  - summary: Send as `model` one of the names that `GET /v1/models` lists.
    when: {status: 404, route: '~^/v1/(?:chat/completions|completions|responses|messages)/?$'}
  - summary: Send the request to a server with an embedding model, started with `--runner pooling`; one that generates text has no such route.
    when: {status: 404, route: '~^/v1/(?:embeddings|score|rerank)'}
    versions: '>=0.10.1'
  - summary: Send the request to a server with an embedding model, started with `--runner pooling`; one that generates text has no `/v1/embeddings`.
    when: {status: 404, resource: embeddings}
    versions: '>=0.10.1'
  - summary: Send the request to a server with a speech model, such as Whisper; others have no `/v1/audio` routes.
    when: {status: 404, resource: audio}
  - summary: Run the file with `vllm run-batch`; the server has no routes for files and batches.
    when: {status: 404, resource: [files, batches]}
  - summary: List the models with `models.list()`; vLLM has no route for a single one.
    when: {status: 404, resource: models}
  - summary: Make the client's `base_url` end in `/v1`, with nothing after that, so that a chat goes to `/v1/chat/completions`.
    when: {status: '~404|Not Found', route: unset}
  - summary: If the server runs an embedding model, or has `--runner pooling`, send this to one that generates text; only that has the routes for chat and completions.
    when: {status: '~404|Not Found', route: unset, resource: unset}
    versions: '>=0.10.1'
  - summary: Compare the address with the routes that the server's log lists at its start; they depend on the model and the options.
    when: {status: '~404|Not Found'}
    basis: test
  - summary: Print the answer's body, as with `response.text` before raising, or with `curl` without `-f`; the server's reason is there.
    unless: {status: '~\D|40[15]', exception: NotFoundError}
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/entrypoints/openai/api_server.py
examples:
  - log: |
      requests.exceptions.HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:8000/generate
    says: 'has no `/generate`'
    never_says: as `model`
  - log: |
      requests.exceptions.HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:8000/v1/completions
    says: 'as `model`'
    never_says: base URL
  - log: |
      requests.exceptions.HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:8000/v1/v1/completions
    says: 'in `/v1`, once'
  - log: |
      requests.exceptions.HTTPError: 400 Client Error: Bad Request for url: http://127.0.0.1:8000/v1/chat/completions
    says: '`response.text`'
  - log: |
      httpx.HTTPStatusError: Client error '405 Method Not Allowed' for url 'http://127.0.0.1:8000/v1/completions'
    says: with POST
  - log: |
      aiohttp.client_exceptions.ClientResponseError: 404, message='Not Found', url='http://127.0.0.1:8000/v1/embeddings'
    says: '`--runner pooling`'
  - log: |
      Traceback (most recent call last):
        File "/usr/lib/python3.12/urllib/request.py", line 639, in http_error_default
          raise HTTPError(req.full_url, code, msg, hdrs, fp)
      urllib.error.HTTPError: HTTP Error 401: Unauthorized
    says: Bearer
  - log: |
      Traceback (most recent call last):
        File "/srv/venv/lib/python3.12/site-packages/openai/resources/embeddings.py", line 132, in create
          return self._post(
      openai.NotFoundError: Error code: 404 - {'detail': 'Not Found'}
    says: ['`--runner pooling`', '`base_url`']
  - log: |
      {"detail":"Not Found"}
    says: '`/v1/chat/completions`'
  - log: |
      requests.exceptions.HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:8000/sleep
    says: 'VLLM_SERVER_DEV_MODE'
  - log: |
      requests.exceptions.HTTPError: 404 Client Error: Not Found for url: http://127.0.0.1:8000/v1/load_lora_adapter
    says: 'VLLM_ALLOW_RUNTIME_LORA_UPDATING'
  - log: |
      openai.NotFoundError: Error code: 404
    says: ['`base_url`', 'one that generates text']
  - log: |
      Traceback (most recent call last):
        File "/srv/venv/lib/python3.12/site-packages/openai/_utils/_utils.py", line 7, in wrapper
          run()
        File "/srv/venv/lib/python3.12/site-packages/openai/resources/audio/transcriptions.py", line 7, in create
          run()
      openai.NotFoundError: Error code: 404
    says: 'speech model'
  - log: |
      anthropic.NotFoundError: 404 {"detail":"Not Found"} (path: /v1/v1/messages)
    says: 'without `/v1`'
    never_says: 'once'
  - log: |
      curl: (22) The requested URL returned error: 400
    says: 'without `-f`'
  - log: |
      $ curl http://127.0.0.1:8000/v1/load_lora_adapter -d @body.json
      {"detail":"Not Found"}
    says: VLLM_ALLOW_RUNTIME_LORA_UPDATING
  - log: |
      $ curl http://127.0.0.1:8000/v1/load_lora_adapter -d @adapter.json
      $ curl http://127.0.0.1:8000/chat/completions -d @body.json
      {"detail":"Not Found"}
    never_says: VLLM_ALLOW_RUNTIME_LORA_UPDATING
near_misses:
  - |
    requests.exceptions.HTTPError: 404 Client Error: Not Found for url: https://example.org/data/train.json
