id: mamba-block-size-needs-prefix-caching
title: '`--mamba-block-size` was given without prefix caching'
category: configuration
confidence: high
match:
  message: '--mamba-block-size can only be set with --enable-prefix-caching'
explanation: The size says how often a Mamba layer's state is saved for reuse, and only prefix caching saves it.
fixes:
  - summary: Drop the block size.
    remove: --mamba-block-size
  - summary: Turn prefix caching on.
    set: {--enable-prefix-caching: true}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/vllm.py
examples:
  - log: |
      ValueError: --mamba-block-size can only be set with --enable-prefix-caching
    says: 'remove --mamba-block-size'
near_misses:
  - |
    ValueError: --mamba-block-size can only be a multiple of 8
