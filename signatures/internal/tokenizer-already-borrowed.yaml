id: tokenizer-already-borrowed
title: Two threads used one tokenizer at the same time
category: internal
confidence: high
match:
  exception: 'RuntimeError|BadRequestError|InternalServerError'
  message: '\bAlready borrowed'
explanation: A fast tokenizer changes its truncation settings as it encodes, which fails while another thread is using it.
fixes:
  - summary: Upgrade to vLLM 0.21.0 or later, which keeps a pool of tokenizers.
    upgrade_to: 0.21.0
  - summary: Retry the request; `bad_words` and `truncate_prompt_tokens` make the clash more likely.
  - summary: If your own threads share the tokenizer, give each a copy.
    unless: {entrypoint: server}
references:
  - https://github.com/vllm-project/vllm/issues/40949
  - https://github.com/vllm-project/vllm/pull/41181
  - https://github.com/vllm-project/vllm/issues/45445
examples:
  - |
    RuntimeError: Already borrowed
near_misses:
  - 'ValueError: Already borrowed a buffer from this pool'
