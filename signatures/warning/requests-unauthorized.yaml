id: requests-unauthorized
title: The server refuses {method} {route} for want of its API key
role: warning
category: request
match:
  message: '"(?P<method>[A-Z]+) (?P<route>[^\s?]{1,200})\S* HTTP/[\d.]+" 401'
explanation: It was started with an API key, and these requests carry none, or another.
fixes:
  - summary: 'Send the key as `Authorization: Bearer KEY`. It is the value of `--api-key`, or else of VLLM_API_KEY.'
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/security.md
examples:
  - |
    INFO:     127.0.0.1:5000 - "GET /v1/models HTTP/1.1" 401 Unauthorized
    INFO:     127.0.0.1:5000 - "GET /v1/models HTTP/1.1" 401 Unauthorized
    INFO:     127.0.0.1:5000 - "GET /v1/models HTTP/1.1" 401 Unauthorized
near_misses:
  - |
    INFO:     127.0.0.1:5000 - "GET /v1/models HTTP/1.1" 402 Payment Required
    INFO:     127.0.0.1:5000 - "GET /v1/models HTTP/1.1" 402 Payment Required
    INFO:     127.0.0.1:5000 - "GET /v1/models HTTP/1.1" 402 Payment Required
