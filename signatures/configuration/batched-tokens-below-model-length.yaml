id: batched-tokens-below-model-length
title: One batch is too small for a whole prompt
category: configuration
confidence: high
match:
  message: 'max_num_batched_tokens \((?P<batched>\d+)\) is smaller than max_model_len \((?P<length>\d+)\)'
explanation: Chunked prefill is off, so a prompt of up to {length} tokens has to fit into one batch, which holds {batched}.
fixes:
  - summary: Raise `--max-num-batched-tokens` to {length}.
    set: {--max-num-batched-tokens: '{length}'}
    caveat: A larger batch takes memory from the KV cache.
  - summary: Turn chunked prefill on.
    unless: {runner: pooling}
    set: {--enable-chunked-prefill: true}
    caveat: Encoder-decoder models and most pooling models can't use it.
  - summary: Lower `--max-model-len` to {batched}.
    set: {--max-model-len: '{batched}'}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/scheduler.py
examples:
  - log: |
      ValueError: max_num_batched_tokens (1024) is smaller than max_model_len (6000). This effectively limits the maximum sequence length
    says: [--max-num-batched-tokens 6000, --max-model-len 1024]
near_misses:
  - |
    ValueError: max_num_partial_prefills (4) is smaller than max_model_len (6000).
