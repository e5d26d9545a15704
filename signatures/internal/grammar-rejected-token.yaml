id: grammar-rejected-token
title: The grammar rejected a token of a structured-output request
category: internal
fatal: false
match:
  message: '^(?:Failed to advance FSM for request|Unexpected: grammar rejected tokens)'
explanation: A token that the request's schema forbids reached the grammar. With speculative decoding it may be only a draft token, and the answer is still valid; otherwise that one request fails or breaks its schema.
fixes:
  - summary: Upgrade to vLLM 0.27.0 or later, which keeps the grammar in step where reasoning ends among draft tokens.
    when: {--speculative-config: set, --reasoning-parser: set}
    upgrade_to: 0.27.0
  - summary: Turn off speculative decoding, to see whether the tokens are the draft's.
    when: {--speculative-config: set}
    remove: --speculative-config
    basis: test
  - summary: Turn off asynchronous scheduling.
    when: {--async-scheduling: set}
    set: {--async-scheduling: false}
    basis: test
  - summary: Use the `guidance` backend for structured outputs.
    set: {--structured-outputs-config: {backend: guidance}}
  - summary: Use the `guidance` backend for structured outputs.
    versions: '>=0.8.2,<0.11.0'
    set: {--guided-decoding-backend: guidance}
  - summary: Check the answers against the schema; if they are valid, nothing needs to change.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/22513
  - https://github.com/vllm-project/vllm/issues/53777
  - https://github.com/vllm-project/vllm/issues/46118
  - https://github.com/vllm-project/vllm/issues/49981
  - https://github.com/vllm-project/vllm/issues/51660
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      ERROR 03-04 10:00:00 [backend_xgrammar.py:158] Failed to advance FSM for request chatcmpl-1 for tokens 77. Please file an issue.
    says: '{"backend": "guidance"}'
  - log: |
      $ vllm serve acme/tern --reasoning-parser qwen3 --speculative-config '{"method": "mtp"}'
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.26.0
      ERROR 03-04 10:00:00 [scheduler.py:158] Unexpected: grammar rejected tokens [77] for request chatcmpl-1. Terminating request.
    says: 0.27.0
near_misses:
  - |
    ERROR 03-04 10:00:00 [core.py:158] Failed to advance the queue
