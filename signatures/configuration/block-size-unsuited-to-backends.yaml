id: block-size-unsuited-to-backends
title: The attention backends have no kernel for blocks of {tokens} tokens
category: configuration
match:
  message: 'No common block size for (?P<tokens>\d+)'
explanation: All the layers that share a KV cache need one kernel block size, which must divide the cache's. Some models fix the size, and some backends take only a few.
fixes:
  - summary: Set `--block-size` to 128, the CPU backend's default; it takes only multiples of 32.
    when: {platform: cpu}
    set: {--block-size: 128}
  - summary: Let vLLM choose the attention backend.
    when: {--attention-backend: set}
    remove: --attention-backend
    basis: test
  - summary: Let vLLM choose the block size.
    when: {--block-size: set}
    remove: --block-size
    basis: test
  - summary: Use the `--block-size` and the attention backend that the model's card names; sparse attention often needs 64, 128 or 256.
references:
  - https://github.com/vllm-project/vllm/pull/54180
examples:
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.27.1
      INFO 06-10 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'attention_backend': 'ROCM_AITER_FA'}
      ValueError: No common block size for 128.
    says: 'remove --attention-backend'
  - log: |
      INFO 05-01 10:00:00 [api_server.py:1] vLLM API server version 0.32.0+cpu
      ValueError: No common block size for 7.
    says: '--block-size 128'
near_misses:
  - |
    ValueError: No common block size for these layers was configured
