id: about-a-missing-operator
title: This build lacks a compiled operator
role: hint
category: installation
rank: 19
match:
  - message: '''_OpNamespace'' .{0,40}has no attribute|Could not run ''\w+::\w+'' with arguments|operator \w+::\w+ does not exist'
  - message: 'No module named ''vllm\.(?:_C|_moe_C|_rocm_C|_version|vllm_flash_attn)'
explanation: The compiled part of the installation is missing, is from another version, or has no such kernel for this device.
fixes:
  - summary: Install vLLM's build for this platform in a fresh environment, and start it outside any vLLM checkout.
    unless: {message: '~(?i)marlin|awq|gptq|ggml|machete|cutlass|fp[48]'}
  # Only the CUDA build has a kernel for every format, so reinstalling another build brings none.
  - summary: Take a checkpoint that is not quantized, or whose format vLLM supports on this device.
    when: {message: '~(?i)marlin|awq|gptq|ggml|machete|cutlass|fp[48]'}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/_custom_ops.py
examples:
  - |
    AttributeError: '_OpNamespace' '_C' object has no attribute 'flux'
  - |
    RuntimeError: the probe said No module named 'vllm._rocm_C'
  - log: |
      RuntimeError: operator acme::awq_flux does not exist
    says: "not quantized"
    never_says: "fresh environment"
near_misses:
  - |
    AttributeError: 'Namespace' object has no attribute 'flux'
