id: about-the-hardware
title: The message says that this device lacks something
role: hint
category: hardware-support
rank: 25
match:
  - message: '(?i)compute ?capability|device capability|\bsm_?\d{2,3}a?\b|\bgfx\d{3}|no kernel image|invalid device function|UVA is|Illegal instruction|AVX-?512'
    not_message: '(?i)\.(?:cu|cuh|cpp|h)[:(]\d|^Command |Ninja'
    not_frame: '/jit/'
  - message: '(?i)(?:not|only) (?:\w+ )?(?:supported|available) (?:on|in|for) (?:the )?(?:this |current )?(?:platform|device|GPU|ROCm|CPU|TPU|XPU|CUDA|Hopper|Blackwell|Ampere)'
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/platforms/cuda.py
examples:
  - |
    RuntimeError: flux needs compute capability 9.0
  - |
    NotImplementedError: Flux kernels are only available on Hopper
near_misses:
  - |
    NotImplementedError: Flux kernels are only available with a licence for this device
