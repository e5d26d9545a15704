id: offload-blocks-not-aligned
title: KV offloading can't line up this model's cache blocks
category: configuration
confidence: high
match:
  - message: 'gpu_block_size=(?P<narrow>\d+) not divisible by hash_block_size=\d+'
    when: {narrow: '<=128'}
    versions: '<0.22.0'
  - message: 'tokens_per_block=(?P<scratch>[1-8]) not divisible by tokens_per_hash=\d+'
  - message: '(?:gpu_block_size|tokens_per_block)=\d+ not divisible by (?:hash_block_size|tokens_per_hash)=\d+'
explanation: Offloaded blocks are found by their hashes, so each kind of layer needs blocks that hold a whole number of hashed chunks.
details:
  - text: One kind has blocks of only {narrow} tokens. Prefix caching, which the message asks for, does not change that.
  - text: One kind has blocks of only {scratch} tokens. Prefix caching, which the message asks for, does not change that.
fixes:
  - summary: Turn on prefix caching, which gives a Mamba hybrid's layers one block size.
    unless: {narrow: set, scratch: set, uses_prefix_caching: true}
    set: {--enable-prefix-caching: true}
  - summary: Upgrade to vLLM 0.22.0 or later, which offloads models with blocks of several sizes, such as DeepSeek V4.
    when: {narrow: set}
    upgrade_to: 0.22.0
  - summary: Upgrade to vLLM 0.31.0 or later, which leaves a layer's scratch blocks out of offloading.
    when: {scratch: set}
    upgrade_to: 0.31.0
  - summary: Run without KV offloading.
    unless: {--kv-transfer-config: set}
    remove: --kv-offloading-size
  - summary: Run without the KV connector.
    when: {--kv-transfer-config: set}
    remove: --kv-transfer-config
references:
  - https://github.com/vllm-project/vllm/pull/38554
  - https://github.com/vllm-project/vllm/issues/43093
  - https://github.com/vllm-project/vllm/pull/54743
  - https://github.com/vllm-project/vllm/blob/v0.31.0/vllm/distributed/kv_transfer/kv_connector/v1/offloading/config.py
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.21.0
      AssertionError: gpu_block_size=64 not divisible by hash_block_size=256. Hybrid models (e.g. Mamba+Attention) need --enable-prefix-caching to align block sizes.
    says: 0.22.0
    never_says: set --enable-prefix-caching
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.29.0
      AssertionError: tokens_per_block=4 not divisible by tokens_per_hash=1152. Hybrid models (e.g. Mamba+Attention) need --enable-prefix-caching to align block sizes.
    says: 0.31.0
    never_says: set --enable-prefix-caching
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.21.0
      AssertionError: gpu_block_size=32768 not divisible by hash_block_size=528. Hybrid models (e.g. Mamba+Attention) need --enable-prefix-caching to align block sizes.
    says: set --enable-prefix-caching
near_misses:
  - 'AssertionError: tokens_per_block=48 not divisible by kernel_block_size=32.'
