id: head-size-unsupported
title: The attention kernel does not support this model's head size
category: kernel
confidence: medium
match:
  - message: 'Head size (?P<head_size>\d+) is not supported by|Unsupported head (?:size|dim(?:ension)?): (?P<head_size>\d+)'
  - message: 'only supports head dimension at most \d+|(?P<encoder>does not support headdim not being a multiple of 32)'
  - statement: '^assert (?P<prefix_kernel>Lk) in \{16, 32, 64, 128'
explanation: Attention kernels are built for a fixed list of head sizes, and the one in use lacks this model's.
details:
  - Its heads are {head_size} wide.
fixes:
  - summary: Turn off chunked prefill and prefix caching, which are what use this kernel.
    when: {prefix_kernel: set}
    remove: [--enable-chunked-prefill, --enable-prefix-caching]
  - summary: Use PyTorch's attention in the image encoder.
    when: {encoder: set}
    set: {--mm-encoder-attn-backend: TORCH_SDPA}
  - summary: Use FlexAttention, which takes any head size.
    unless: {prefix_kernel: set, encoder: set, platform: [cpu, tpu, xpu, hpu, ascend, neuron]}
    set: {--attention-backend: FLEX_ATTENTION}
    caveat: It is slower.
  - summary: Use FlexAttention, which takes any head size.
    unless: {prefix_kernel: set, encoder: set, platform: [cpu, tpu, xpu, hpu, ascend, neuron]}
    versions: '>=0.9.2,<0.13.0'
    set: {VLLM_ATTENTION_BACKEND: FLEX_ATTENTION}
    caveat: It is slower, and only the V1 engine has it.
  - summary: Upgrade to vLLM 0.9.2 or later, whose FlexAttention backend takes any head size.
    unless: {prefix_kernel: set, encoder: set, platform: [cpu, tpu, xpu, hpu, ascend, neuron]}
    upgrade_to: 0.9.2
  - summary: Serve a model with a common head size, such as 64 or 128.
    when: {platform: [cpu, tpu, xpu, hpu, ascend, neuron]}
  - summary: Unset `VLLM_ATTENTION_BACKEND`, so that the image encoder is not forced onto FlashAttention.
    when: {encoder: set}
    versions: '<0.11.1'
    remove: VLLM_ATTENTION_BACKEND
references:
  - https://github.com/vllm-project/vllm/issues/4127
  - https://github.com/vllm-project/vllm/blob/v0.10.0/vllm/v1/attention/backends/flash_attn.py
examples:
  - 'ValueError: Head size 72 is not supported by PagedAttention. Supported head sizes are: [64, 80, 96].'
  - log: 'RuntimeError: This flash attention build does not support headdim not being a multiple of 32.'
    says: 'image encoder'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/attention/ops/prefix_prefill.py", line 90, in context_attention_fwd
        assert Lk in {16, 32, 64, 128}
    AssertionError
near_misses:
  - 'ValueError: Block size 72 is not supported by PagedAttention.'
