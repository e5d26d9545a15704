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
fixes:
  - summary: Some kernel was not built for this GPU. Compare its compute capability with those that your builds of vLLM, torch and Triton support; this shows torch's.
    when: {message: '~(?i)computeCapability|no kernel image|invalid device function'}
    unless: {platform: [cpu, tpu, neuron, hpu, xpu, ascend, rocm], message: '~HIP'}
    steps: python -c 'import torch; print(torch.cuda.get_device_capability(), torch.cuda.get_arch_list())'
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/platforms/cuda.py
examples:
  - log: |
      RuntimeError: the flux has no kernel image
    says: get_arch_list
  - |
    RuntimeError: flux needs compute capability 9.0
  - |
    NotImplementedError: Flux kernels are only available on Hopper
near_misses:
  - |
    NotImplementedError: Flux kernels are only available with a licence for this device
