id: in-a-request
title: One request could not be handled
role: hint
category: request
rank: 42
match:
  - exception: 'BadRequestError|NotFoundError|AuthenticationError|UnprocessableEntityError|VLLMValidationError|TemplateError|UndefinedError|RequestValidationError'
  - exception: 'ValueError|TimeoutError|JSONDecodeError|UnidentifiedImageError|ClientResponseError'
    frame: 'vllm/(?:entrypoints/chat_utils|multimodal/(?:utils|media)|sampling_params|renderers/|v1/engine/(?:input_)?processor)|:_preprocess_\w+$'
    unless: {phase: [profiling, configuring, building-model]}
fixes:
  - summary: Send a minimal request, and add your fields and inputs back one at a time.
references:
  - https://github.com/vllm-project/vllm/issues/12234
examples:
  - |
    openai.BadRequestError: Error code: 400 - an odd thing happened
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/sampling_params.py", line 9, in verify
    ValueError: an odd thing happened
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 9, in profile_run
      File "/venv/site-packages/vllm/sampling_params.py", line 9, in verify
    ValueError: an odd thing happened
