id: prefix-caching-unsupported
title: Prefix caching does not work with this model or another feature
category: configuration
confidence: high
match:
  message: 'chunked prefill cannot be used with prefix caching|Prefix caching is not supported with (?:sliding window|fp8 cache_dtype)'
explanation: This release can't reuse cached prompts in this combination.
fixes:
  - summary: Leave `--enable-prefix-caching` out.
    remove: --enable-prefix-caching
references:
  - https://github.com/vllm-project/vllm/blob/v0.5.4/vllm/config.py
examples:
  - log: |
      NotImplementedError: Prefix caching is not supported with sliding window. Run with --disable-sliding-window to use prefix caching.
    says: 'remove --enable-prefix-caching'
near_misses:
  - |
    ValueError: Prefix caching is not supported with this hash algorithm
