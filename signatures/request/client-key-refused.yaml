id: client-key-refused
title: The server refused the client's API key
category: request
match:
  exception: AuthenticationError
  message: '^Error code: 401(?:.{0,60}?(?P<elsewhere>Incorrect API key provided))?'
explanation: A vLLM server that was started with a key answers 401 to a request that carries none, or another.
details:
  - text: These words are OpenAI's and not vLLM's, so the request did not go to your server.
    when: {elsewhere: set}
fixes:
  - summary: Give the client your server's address, ending in `/v1`, as `base_url` or in OPENAI_BASE_URL.
    when: {elsewhere: set}
  - summary: Give the client, as `api_key`, the value of the server's `--api-key`, or else of its VLLM_API_KEY.
    unless: {elsewhere: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/entrypoints/openai/api_server.py
examples:
  - log: |
      openai.AuthenticationError: Error code: 401 - {'error': 'Unauthorized'}
    says: '`--api-key`'
  - log: |
      openai.AuthenticationError: Error code: 401 - {'error': {'message': 'Incorrect API key provided: EMPTY.'}}
    says: '`base_url`'
    never_says: '`--api-key`'
near_misses:
  - |
    redis.exceptions.AuthenticationError: invalid username-password pair
