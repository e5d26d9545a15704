id: encoder-output-freed-early
title: An image's or clip's embeddings were dropped while still in use
category: internal
match:
  message: '^Encoder cache miss for '
explanation: The scheduler frees them once it counts their tokens as done. Speculative decoding, above all with asynchronous scheduling, can step back to those tokens; an encoder-cache connector can fail to bring them.
fixes:
  - summary: Upgrade to vLLM 0.24.0 or later, which keeps them longer.
    upgrade_to: 0.24.0
    basis: test
  - summary: Turn off asynchronous scheduling.
    set: {--async-scheduling: false}
    basis: test
  - summary: Turn off speculative decoding.
    when: {--speculative-config: set}
    remove: --speculative-config
references:
  - https://github.com/vllm-project/vllm/issues/32469
  - https://github.com/vllm-project/vllm/pull/39544
  - https://github.com/vllm-project/vllm/pull/45347
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.19.1
      AssertionError: Encoder cache miss for 0af3.
    says: '--no-async-scheduling'
near_misses:
  - 'ValueError: The item exceeds the encoder cache size'
