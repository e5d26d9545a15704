id: triton-does-not-know-gpu
title: Triton does not support this GPU's compute capability
category: hardware-support
confidence: high
refines: [triton-compile-failed, torch-compile-failed]
match:
  message: 'computeCapability not supported'
explanation: The GPU is newer than this Triton, which compiles kernels such as the MoE ones. RTX 50 GPUs need Triton 3.3.1, which comes with torch 2.7.1.
fixes:
  - summary: Upgrade to a vLLM that uses torch 2.7.1.
    upgrade_to: 0.10.0
  - summary: Install a torch, and with it a Triton, that was released after this GPU, and a vLLM built for that torch.
references:
  - https://github.com/vllm-project/vllm/issues/20712
  - https://github.com/triton-lang/triton/issues/6087
  - https://github.com/pytorch/pytorch/pull/153554
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.9.1
      python3: /src/AccelerateMatmul.cpp:40: int getMMAVersionSafe(int): Assertion `false && "computeCapability not supported"' failed.
    says: vllm>=0.10.0
near_misses:
  - 'RuntimeError: computeCapability not set'
