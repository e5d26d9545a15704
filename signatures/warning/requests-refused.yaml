id: requests-refused
title: The server refuses {method} {route} with {status}
role: warning
category: request
match:
  message: '"(?P<method>[A-Z]+) (?P<route>[^\s?]{1,200})\S* HTTP/[\d.]+" (?P<status>400|413|415|422)'
explanation: The log ends on a run of failed requests. The reason is in the body of each answer, and often not in the log.
fixes:
  - summary: Print the body of one such answer. Usual reasons are a prompt longer than the model's limit, and a missing chat template.
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
examples:
  - |
    INFO:     127.0.0.1:5000 - "POST /v1/chat/completions HTTP/1.1" 400 Bad Request
    INFO:     127.0.0.1:5000 - "POST /v1/chat/completions HTTP/1.1" 400 Bad Request
    INFO:     127.0.0.1:5000 - "POST /v1/chat/completions HTTP/1.1" 400 Bad Request
near_misses:
  - |
    INFO:     127.0.0.1:5000 - "POST /v1/chat/completions HTTP/1.1" 409 Conflict
    INFO:     127.0.0.1:5000 - "POST /v1/chat/completions HTTP/1.1" 409 Conflict
    INFO:     127.0.0.1:5000 - "POST /v1/chat/completions HTTP/1.1" 409 Conflict
