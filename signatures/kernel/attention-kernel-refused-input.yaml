id: attention-kernel-refused-input
title: FlashAttention refused the batch that vLLM described to it
category: kernel
match:
  - message: '(?P<planned>scheduler_metadata must have shape|batch_size must be equal to batch_size_k|cu_seqlens_[qk] must have shape)'
  - message: 'query and (?:key|value) must have the same dtype'
    frame: 'vllm'
explanation: vLLM prepares the kernel's arguments ahead of each step, and these do not agree with each other. That is a bug in vLLM for this mix of features.
details:
  - text: The query and the cache differ in type, as happens when this kernel can't read a quantized KV cache.
    unless: {planned: set}
fixes:
  - summary: Keep the KV cache in the model's own type.
    unless: {planned: set}
    set: {--kv-cache-dtype: auto}
  - summary: Use Triton's attention kernels.
    unless: {attention_backend: '~MLA'}
    set: {--attention-backend: TRITON_ATTN}
  - summary: Use Triton's attention kernels.
    when: {attention_backend: '~MLA'}
    set: {--attention-backend: TRITON_MLA}
  - summary: Rule out cascade attention, which splits batches with a shared prefix.
    when: {planned: set, phase: serving}
    versions: '<0.18.0'
    set: {--disable-cascade-attn: true}
    basis: test
  - summary: Run without CUDA graphs, whose padding changes the batch's size.
    when: {planned: set}
    set: {--enforce-eager: true}
    basis: test
references:
  - https://github.com/vllm-project/vllm/pull/17283
  - https://github.com/vllm-project/vllm/pull/27884
  - https://github.com/vllm-project/vllm/issues/23789
  - https://github.com/intel/llm-scaler/issues/440
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.14.1
      RuntimeError: scheduler_metadata must have shape (metadata_size)
    says: 'TRITON_ATTN'
    never_says: '--kv-cache-dtype'
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/attention/backends/flash_attn.py", line 90, in forward
      RuntimeError: query and key must have the same dtype
    says: '--kv-cache-dtype auto'
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/acme/model.py", line 90, in forward
    RuntimeError: query and key must have the same dtype
