id: in-a-request
title: One request could not be handled
role: hint
category: request
rank: 42
match:
  - exception: 'BadRequestError|NotFoundError|AuthenticationError|UnprocessableEntityError|VLLMValidationError|TemplateError|UndefinedError|RequestValidationError'
  - exception: 'ValueError|TimeoutError|JSONDecodeError|UnidentifiedImageError|ClientResponseError'
    frame: 'vllm/(?:entrypoints/chat_utils|multimodal/(?:utils|media)|sampling_params|renderers/|v1/engine/(?:input_)?processor)|:_preprocess_\w+$'
    not_frame: 'vllm/renderers/\S*:__init__$|:get_dummy_\w+$|:from_(?:vllm_config|engine_args)$'
    unless: {phase: [profiling, configuring, building-model]}
  # vLLM checks the types of what a script passes to it.
  - exception: TypeError
    statement: '^raise'
    raised_in: 'vllm/(?:entrypoints/llm|sampling_params|inputs/|renderers/|v1/engine/(?:input_)?processor)'
    unless: {phase: [profiling, configuring, building-model]}
fixes:
  - summary: Check that the client's base URL ends in `/v1`, and that the model has that route. One that generates text has no `/v1/embeddings`, which needs a server with an embedding model.
    when: {exception: NotFoundError}
    unless: {message: '~does not exist|\bwith id\b.* not found'}  # The route was found, and misses something else.
  - summary: In your call to vLLM, pass the type that the message asks for.
    when: {exception: TypeError}
  - summary: Send a minimal request, and add your fields and inputs back one at a time. If even that is refused, the cause is in the server's options or model.
    unless: {exception: [NotFoundError, AuthenticationError, TypeError, TimeoutError], message: '~(?<![\w-])--[a-z]+-'}
  - summary: Check that the server itself can fetch each URL in the request, or send the media inline.
    when: {exception: [TimeoutError, ClientResponseError]}
references:
  - https://github.com/vllm-project/vllm/issues/12234
examples:
  - |
    openai.BadRequestError: Error code: 400 - an odd thing happened
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/sampling_params.py", line 9, in verify
    ValueError: an odd thing happened
  - log: |
      openai.NotFoundError: Error code: 404 - no such page
    says: ends in `/v1`
    never_says: minimal request
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/engine/input_processor.py", line 9, in process_inputs
          raise TypeError(
      TypeError: Expected a Flux, but got dict
    says: pass the type
    never_says: newest vLLM
  - log: |
      openai.NotFoundError: Error code: 404 - The flux does not exist.
    never_says: "/v1"
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/multimodal/utils.py", line 9, in fetch_flux
      TimeoutError
    says: "media inline"
    never_says: "minimal request"
  - log: |
      openai.NotFoundError: Error code: 404 - Flux with id a1 not found.
    never_says: "/v1"
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 9, in profile_run
      File "/venv/site-packages/vllm/sampling_params.py", line 9, in verify
    ValueError: an odd thing happened
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/renderers/flux.py", line 9, in __init__
    ValueError: an odd thing happened
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/engine/async_llm.py", line 9, in from_vllm_config
      File "/venv/site-packages/vllm/v1/engine/input_processor.py", line 9, in measure
    ValueError: an odd thing happened
