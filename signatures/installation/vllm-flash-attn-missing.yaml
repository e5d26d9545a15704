id: vllm-flash-attn-missing
title: vLLM's bundled FlashAttention is missing
category: installation
match:
  - message: 'cannot import name ''\w+'' from ''vllm\.vllm_flash_attn[\w.]*''|No module named ''(?:vllm\.)?vllm_flash_attn[\w.]*''|vllm_flash_attn requires the CUDA flash attention extensions'
  - message: '''_OpNamespace'' ''_vllm_fa\d_C'' object has no attribute'
refines: [module-missing, custom-op-missing]
explanation: >-
  `vllm_flash_attn` is compiled only in CUDA builds. Either this copy of vLLM was not fully built, or a model or
  feature imports it on a device that has no such build.
fixes:
  - summary: Run from outside any vLLM checkout, or build the checkout again after deleting `build/` and `.deps/`.
    unless: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend]}
  - summary: On ROCm or CPU, do without the model or feature whose file makes this import; it needs CUDA in this release.
    unless: {platform: cuda}
references:
  - https://github.com/vllm-project/vllm/issues/9100
  - https://github.com/vllm-project/vllm/issues/13678
examples:
  - "ImportError: cannot import name 'flash_attn_varlen_func' from 'vllm.vllm_flash_attn' (unknown location)"
  - |
    AttributeError: '_OpNamespace' '_vllm_fa2_C' object has no attribute 'varlen_fwd'
near_misses:
  - "ModuleNotFoundError: No module named 'flash_attn'"
