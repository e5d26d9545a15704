id: batched-tokens-too-few
title: '`--max-num-batched-tokens` is below the {needed} that this setup needs'
category: configuration
confidence: high
match:
  - message: 'max_num_batched_tokens \((?P<batched>\d+)\) must be greater than or equal to max_num_seqs \((?P<needed>(?P<sequences>\d+))\)'
  - message: 'max_tokens_per_mm_item \((?P<needed>(?P<item>\d+))\) is larger than max_num_batched_tokens \((?P<batched>\d+)\)'
  - message: 'block_size \((?P<needed>(?P<block>\d+))\) must be <= max_num_batched_tokens \((?P<batched>\d+)\)'
  - message: 'Shape: (?P<needed>(?P<drafted>\d+)) out of considered ranges: \[.{0,200}, (?P<batched>\d+)\)\]'
    frame: 'spec_decode/d(?:flash|spark)'
explanation: One batch holds {batched} tokens.
details:
  - Each of up to {sequences} sequences needs at least one token in it.
  - An image or other media item takes up to {item}, and may not be split across batches here.
  - This hybrid model's cache blocks have {block} tokens, and a whole block has to fit.
  - The draft model takes all its {drafted} tokens in one step, a block for each running sequence.
fixes:
  - summary: Raise `--max-num-batched-tokens` to {needed}.
    set: {--max-num-batched-tokens: '{needed}'}
  - summary: Lower `--max-num-seqs` to {batched}.
    when: {sequences: set}
    set: {--max-num-seqs: '{batched}'}
  - summary: Lower `--max-num-seqs`, so that one block of `num_speculative_tokens` + 1 tokens for each sequence comes to at most {batched}.
    when: {drafted: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/scheduler.py
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/v1/core/encoder_cache_manager.py
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/config/vllm.py
  - https://github.com/vllm-project/vllm/pull/53970
examples:
  - log: |
      ValueError: max_num_batched_tokens (64) must be greater than or equal to max_num_seqs (256).
    says: [--max-num-batched-tokens 256, --max-num-seqs 64]
  - log: |
      ValueError: Chunked MM input disabled but max_tokens_per_mm_item (2600) is larger than max_num_batched_tokens (2048). Please increase max_num_batched_tokens.
    never_says: --max-num-seqs
  - |
    AssertionError: In Mamba cache align mode, block_size (2112) must be <= max_num_batched_tokens (2048).
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu/spec_decode/dflash/speculator.py", line 90, in propose
      AssertionError: Shape: 4096 out of considered ranges: [(1, 64), (65, 2048)]
    says: [--max-num-batched-tokens 4096, at most 2048]
near_misses:
  - |
    ValueError: max_num_batched_tokens (1024) is smaller than max_model_len (6000).
  - |
    AssertionError: Shape: 4096 out of considered ranges: [(1, 2048)]
