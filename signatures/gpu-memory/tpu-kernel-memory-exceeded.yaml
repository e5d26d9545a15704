id: tpu-kernel-memory-exceeded
title: A TPU kernel does not fit the chip's `{space}`
category: gpu-memory
confidence: high
refines: tpu-kernel-compile-failed
match:
  message: 'Ran out of memory in memory space (?P<space>[sv]mem)'
explanation: That is a few megabytes beside the core, which a kernel works in. The KV cache is not in it, so `--gpu-memory-utilization` changes nothing.
details:
  - text: It holds the table of pages, which has `--max-model-len` over `--block-size` entries for each sequence.
    when: {space: smem}
fixes:
  - summary: Use larger pages, so that there are fewer.
    when: {space: smem}
    versions: '>=0.11.1'
    increase: {--block-size: 256}
  - summary: Use larger pages, so that there are fewer.
    when: {space: smem}
    versions: '>=0.7.0,<0.11.1'
    increase: {--block-size: 128}
  - summary: Shorten the context, which sizes the attention kernel's tables and blocks. A TPU v4 may need as little as 1024.
    when: {max_model_len: '>4096'}
    lower: {--max-model-len: 4096}
    basis: test
  - summary: Lower `--max-model-len`, which sizes the attention kernel's tables and blocks.
    unless: {max_model_len: '>4096'}
    basis: test
  - summary: Allow fewer sequences at once, with `--max-num-seqs`.
    when: {space: smem}
references:
  - https://github.com/vllm-project/vllm/issues/19490
  - https://github.com/vllm-project/vllm/issues/8318
  - https://github.com/vllm-project/vllm/pull/16871
examples:
  - log: |
      $ vllm serve org/m --max-model-len 32768
      RuntimeError: RESOURCE_EXHAUSTED: Ran out of memory in memory space smem. Used 1.50M of 1.00M smem.
    says: [--block-size 256, --max-model-len 4096, --max-num-seqs]
  - log: 'RuntimeError: RESOURCE_EXHAUSTED: Ran out of memory in memory space vmem. Used 20.00M of 16.00M vmem.'
    says: --max-model-len
    never_says: [larger pages, --max-num-seqs]
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.11.0
      RuntimeError: RESOURCE_EXHAUSTED: Ran out of memory in memory space smem.
    says: '128'
    never_says: '256'
near_misses:
  - 'RuntimeError: RESOURCE_EXHAUSTED: Ran out of memory in memory space hbm.'
