id: attention-kernel-needs-newer-gpu
title: The attention kernel does not run on this GPU generation
category: hardware-support
confidence: high
match:
  - message: 'FlashAttention only supports Ampere GPUs or newer|FlashInfer requires (?:GPUs with )?sm75|Sinks are only supported in FlashAttention 3|does not support attention sinks[,.] [Pp]lease use (?i:trtllm)'
  - message: 'No operator found for `?memory_efficient_attention_forward.{0,900}but your GPU has capability \(\d+, \d\) \(too new\)'
    not_message: 'xFormers wasn.t buil'
explanation: Each attention library serves only some GPU generations.
details:
  - {text: 'FlashAttention needs Ampere or later, so not a V100 or T4.', when: {whole_message: '~only supports Ampere'}}
  - {text: 'Attention sinks (gpt-oss) need Hopper or Blackwell, unless the Triton backend serves them.', when: {whole_message: '~[Ss]inks'}}
  - {text: This xFormers build predates the GPU., when: {whole_message: '~memory_efficient'}}
fixes:
  - summary: If the GPU is a new one, such as an RTX 50, install CUDA toolkit 12.9 or later; FlashInfer says the same when `nvcc` does not know the GPU.
    when: {whole_message: '~FlashInfer requires'}
    unless: {compute_capability: '<12', gpu_name: '~V100|P100|P40|GTX'}
    versions: '>=0.11.0'
  - summary: If the traceback is in the image encoder, use PyTorch's attention there.
    when: {whole_message: '~memory_efficient'}
    set: {--mm-encoder-attn-backend: TORCH_SDPA}
  - summary: Use the Triton attention backend.
    set: {--attention-backend: TRITON_ATTN}
  - summary: Use the Triton attention backend.
    versions: '>=0.11.0,<0.13.0'
    set: {VLLM_ATTENTION_BACKEND: TRITON_ATTN}
  - summary: Use the Triton attention backend.
    versions: '>=0.10.1,<0.11.0'
    when: {whole_message: '~[Ss]inks'}
    set: {VLLM_ATTENTION_BACKEND: TRITON_ATTN_VLLM_V1}
  - summary: Use the xFormers attention backend.
    versions: '<0.11.0'
    unless: {whole_message: '~[Ss]inks|memory_efficient'}
    set: {VLLM_ATTENTION_BACKEND: XFORMERS}
  - summary: If a vision encoder or the model's own code made the call, uninstall `flash-attn`, so that it falls back.
    when: {whole_message: '~only supports Ampere'}
  - summary: Use a GPU of a generation that the kernel supports.
references:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/v1/attention/backends/flash_attn.py
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/v1/attention/backends/flashinfer.py
  - https://github.com/vllm-project/vllm/issues/50705
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.10.1
      AssertionError: Sinks are only supported in FlashAttention 3
    says: TRITON_ATTN_VLLM_V1
    never_says: XFORMERS
  - 'RuntimeError: FlashAttention only supports Ampere GPUs or newer.'
  - log: 'NotImplementedError: No operator found for `memory_efficient_attention_forward` with inputs: `fa2F` is not supported because: requires device with capability <= (9, 0) but your GPU has capability (12, 0) (too new)'
    says: 'predates the GPU'
near_misses:
  - 'RuntimeError: FlashAttention only support fp16 and bf16 data type'
