id: unknown-model-name
title: The server has no model named `{requested}`
category: request
confidence: high
match:
  message: 'The model `(?P<requested>[^`]{1,300})` does not exist\.'
explanation: A request's `model` must equal a served name exactly. That is `--served-model-name`, or else the name or path that the server was started with.
fixes:
  - summary: Send `{served_model_name}` as the model.
    when: {served_model_name: '~^[^\[]'}
  - summary: Send `{model}` as the model.
    when: {served_model_name: unset}
  - summary: Use a name that the server lists at `/v1/models`.
  - summary: Restart the server with `{requested}` among the names of `--served-model-name`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/entrypoints/serve/engine/serving.py
examples:
  - |
    openai.NotFoundError: Error code: 404 - {'object': 'error', 'message': 'The model `acme-7b` does not exist.', 'code': 404}
near_misses:
  - |
    openai.NotFoundError: Error code: 404 - {'error': {'message': 'The model `acme-7b` does not exist or you do not have access to it.'}}
