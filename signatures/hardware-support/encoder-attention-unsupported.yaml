id: encoder-attention-unsupported
title: The model's vision encoder can't use the attention backend that it was given
category: hardware-support
confidence: high
match:
  message: '^\S+ does not support \S+ backend now'
explanation: An encoder has code for only a few attention backends, and may be handed the language model's.
fixes:
  - summary: Use PyTorch's attention in the encoder.
    set: {--mm-encoder-attn-backend: TORCH_SDPA}
    caveat: Large images are slower, and need more memory.
  - summary: Let vLLM choose the attention backend.
    versions: '<0.13.0'
    remove: VLLM_ATTENTION_BACKEND
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/29743
  - https://github.com/vllm-project/vllm/blob/v0.12.0/vllm/model_executor/models/qwen3_vl.py
examples:
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.12.0
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/qwen3_vl.py", line 50, in __init__
      RuntimeError: Qwen3-VL does not support AttentionBackendEnum.FLASHINFER backend now.
    says: 'TORCH_SDPA'
near_misses:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/qwen3_vl.py", line 50, in __init__
    RuntimeError: Qwen3-VL does not support audio input now.
