id: fp8-unsupported
title: This GPU has no FP8 arithmetic
category: hardware-support
confidence: high
refines: [triton-compile-failed, torch-compile-failed]
match:
  - message: 'type fp8e4nv not supported in this architecture|fp8e4nv data type is not supported on CUDA arch|Conversion from/to f8e4m3nv is only supported on compute capability'
  - message: 'native FP8 \(fp8e4nv\) requires SM89|native fp8e4nv \(SM89'
explanation: A Triton kernel uses the FP8 type E4M3, which on NVIDIA GPUs needs compute capability 8.9 (Ada) or later. It comes from FP8 weights or from an FP8 KV cache.
fixes:
  - summary: Keep the KV cache in 16 bits.
    when: {kv_cache_dtype: '~^fp8'}
    set: {--kv-cache-dtype: auto}
    caveat: The cache then holds half as many tokens.
  - summary: Keep the KV cache in 16 bits.
    when: {message: '~KV cache'}
    set: {--kv-cache-dtype: auto}
    caveat: The cache then holds half as many tokens.
  - summary: If the model has FP8 experts, run them with Marlin's kernels, which need no FP8 arithmetic.
    unless: {message: '~KV cache', platform: rocm}
    set: {--moe-backend: marlin}
    basis: test
  - summary: If the weights are FP8, serve a 16-bit, AWQ or GPTQ checkpoint of the model.
    unless: {message: '~KV cache'}
  - summary: If you set an FP8 KV cache, drop that option.
    when: {kv_cache_dtype: unset}
    unless: {message: '~KV cache'}
  - summary: Use a GPU with compute capability 8.9 or later.
    unless: {platform: rocm}
references:
  - https://github.com/vllm-project/vllm/issues/17581
  - https://github.com/vllm-project/vllm/issues/15336
  - https://github.com/vllm-project/vllm/issues/54318
examples:
  - "ValueError: type fp8e4nv not supported in this architecture. The supported fp8 dtypes are ('fp8e4b15', 'fp8e5')"
  - log: 'ValueError: FP8 KV cache is not supported by the Triton attention backend on A10 (compute capability 8.6); native FP8 (fp8e4nv) requires SM89+.'
    says: --kv-cache-dtype auto
    never_says: checkpoint
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.28.0
      ValueError: type fp8e4nv not supported in this architecture.
    says: '--moe-backend marlin'
near_misses:
  - 'ValueError: type int4 not supported in this kernel'
