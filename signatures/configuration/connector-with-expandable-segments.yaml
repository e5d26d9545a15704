id: connector-with-expandable-segments
title: The KV connector can't be used with expandable segments
category: configuration
confidence: high
match:
  message: 'KV connector \w+ is incompatible with PYTORCH_CUDA_ALLOC_CONF=expandable_segments'
explanation: With that setting torch can move the memory that the connector has registered.
fixes:
  - summary: Turn expandable segments off.
    remove: PYTORCH_CUDA_ALLOC_CONF
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/vllm.py
examples:
  - log: |
      ValueError: KV connector NixlConnector is incompatible with PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True unless enable_cumem_allocator is also enabled.
    says: 'PYTORCH_CUDA_ALLOC_CONF'
near_misses:
  - |
    ValueError: KV connector NixlConnector is incompatible with this block size.
