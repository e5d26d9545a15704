id: kernel-library-missing
title: The optional kernel library {library} is missing or outdated
category: installation
confidence: high
match:
  - message: '^(?P<library>DeepGEMM) backend is (?:not available|unavailable)'
  - message: '^(?P<library>DeepEP) kernels not found|^(?P<library>pplx)_kernels not found'
explanation: The model or an option needs it, and this environment has no build of it that vLLM can use.
fixes:
  - summary: If you installed vLLM with pip, use the `vllm/vllm-openai` image, which is built with it.
    versions: '>=0.11.0'
  - summary: Build the DeepGEMM commit that this vLLM release pins; others may lack functions that it calls.
    when: {library: DeepGEMM}
  - summary: Use vLLM's built-in FP8 kernels instead.
    when: {library: DeepGEMM}
    set: {VLLM_USE_DEEP_GEMM: '0'}
    caveat: They can be slower, and sparse-attention models need DeepGEMM regardless.
  - summary: Build it as `tools/ep_kernels/README.md` in vLLM's repository describes.
    unless: {library: DeepGEMM}
  - summary: Use the default all-to-all backend, which needs no library.
    unless: {library: DeepGEMM}
    versions: '>=0.11.1'
    remove: --all2all-backend
references:
  - https://github.com/vllm-project/vllm/blob/v0.14.1/vllm/utils/deep_gemm.py
  - https://github.com/vllm-project/vllm/blob/v0.14.1/vllm/distributed/device_communicators/all2all.py
examples:
  - log: 'RuntimeError: DeepGEMM backend is not available or outdated.'
    says: VLLM_USE_DEEP_GEMM
  - log: 'AssertionError: DeepEP kernels not found.'
    says: tools/ep_kernels
    never_says: DeepGEMM
near_misses:
  - |
    RuntimeError: DeepGEMM backend is not compatible with this block shape
