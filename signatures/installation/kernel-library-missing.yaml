id: kernel-library-missing
title: The optional kernel library {library} is missing or outdated
category: installation
confidence: high
match:
  - message: '^(?P<library>DeepGEMM) backend is (?:not available|unavailable)'
  - message: '^(?P<library>DeepEP) kernels not found|^(?P<library>MoRI) kernels not found|^(?P<library>pplx)_kernels not found'
explanation: The model or an option needs it, and this environment has no build of it that vLLM can use.
fixes:
  - summary: Use vLLM's other FP8 kernels.
    when: {library: DeepGEMM}
    set: {VLLM_USE_DEEP_GEMM: '0'}
    caveat: They can be slower, and sparse-attention models need DeepGEMM regardless.
  - summary: Uninstall any separate `deep_gemm`, which vLLM prefers to its own copy.
    when: {library: DeepGEMM}
    versions: '>=0.20.0'
    steps: pip uninstall deep_gemm
    basis: test
  - summary: Import vLLM's own copy, to see why it does not load; it needs the CUDA toolkit, with `CUDA_HOME` set.
    when: {library: DeepGEMM}
    versions: '>=0.20.0'
    steps: python -c 'import vllm.third_party.deep_gemm'
    basis: test
  - summary: If you installed vLLM with pip, use the `vllm/vllm-openai` image, which is built with it.
    unless: {library: MoRI}
    versions: '>=0.11.0'
  - summary: Build the DeepGEMM commit that this vLLM release pins; others may lack functions that it calls.
    when: {library: DeepGEMM}
    versions: '<0.20.0'
  - summary: Build it as `tools/ep_kernels/README.md` in vLLM's repository describes.
    unless: {library: [DeepGEMM, MoRI]}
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
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.24.0
      RuntimeError: DeepGEMM backend is unavailable in the current vLLM environment, or the available DeepGEMM package does not provide the required APIs for these kernels.
    says: 'third_party.deep_gemm'
    never_says: 'Build the DeepGEMM'
near_misses:
  - |
    RuntimeError: DeepGEMM backend is not compatible with this block shape
