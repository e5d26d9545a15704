id: requests-end-in-errors
title: The server answers {method} {route} with {status}
role: warning
category: internal
match:
  message: '"(?P<method>[A-Z]+) (?P<route>[^\s?]{1,200})\S* HTTP/[\d.]+" (?P<status>50[0-4])'
explanation: It is up, but could not serve these requests.
fixes:
  - summary: Send one such request with `curl`, and read the reason in the answer's body.
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
examples:
  - |
    INFO:     127.0.0.1:5000 - "POST /v1/chat/completions HTTP/1.1" 500 Internal Server Error
    INFO:     127.0.0.1:5000 - "POST /v1/chat/completions HTTP/1.1" 500 Internal Server Error
    INFO:     127.0.0.1:5000 - "POST /v1/chat/completions HTTP/1.1" 500 Internal Server Error
near_misses:
  - |
    INFO:     127.0.0.1:5000 - "POST /v1/chat/completions HTTP/1.1" 307 Temporary Redirect
    INFO:     127.0.0.1:5000 - "POST /v1/chat/completions HTTP/1.1" 307 Temporary Redirect
    INFO:     127.0.0.1:5000 - "POST /v1/chat/completions HTTP/1.1" 307 Temporary Redirect
