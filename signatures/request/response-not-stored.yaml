id: response-not-stored
title: The server does not have the earlier response
category: request
confidence: high
match:
  message: 'Response with id \W{1,2}[\w-]{1,100}\W{1,2} not found'
explanation: vLLM keeps no responses unless it is told to, and then only in the memory of one API server, until that stops.
fixes:
  - summary: Send the whole conversation in `input`, and no `previous_response_id`.
  - summary: Have the server keep its responses, and send one conversation always to the same server.
    set: {VLLM_ENABLE_RESPONSES_API_STORE: '1'}
    caveat: It never drops one, so its memory grows.
references:
  - https://github.com/vllm-project/vllm/blob/v0.36.0/vllm/entrypoints/openai/responses/serving.py
examples:
  - log: |
      openai.NotFoundError: Error code: 404 - Response with id 'resp_1' not found.
    says: ['whole conversation', 'VLLM_ENABLE_RESPONSES_API_STORE']
    never_says: base URL
near_misses:
  - "openai.NotFoundError: Error code: 404 - Response with id 'resp_1' is still running."
