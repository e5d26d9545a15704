id: triton-kernels-mismatch
title: The `triton_kernels` package is missing, or is not the one that vLLM needs
category: installation
refines: [dependency-version-mismatch, module-missing]
match:
  message: '^No module named ''triton_kernels[.'']|^cannot import name ''\w+'' from ''triton_kernels'
explanation: MXFP4 models such as gpt-oss use these kernels, whose layout changes between Triton's commits.
fixes:
  - summary: Uninstall any separate copy, which vLLM prefers to its own.
    versions: '>=0.12.0'
    steps: pip uninstall triton_kernels
    caveat: A build for another device may have no copy of its own.
  - summary: Upgrade to vLLM 0.12.0 or later, which brings a copy that suits it.
    upgrade_to: 0.12.0
references:
  - https://github.com/vllm-project/vllm/issues/26582
  - https://github.com/vllm-project/vllm/blob/v0.22.0/vllm/utils/import_utils.py
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.11.0
      ModuleNotFoundError: No module named 'triton_kernels.routing'
    says: 'vllm>=0.12.0'
    never_says: 'uninstall'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      ModuleNotFoundError: No module named 'triton_kernels.matmul_ogs'
    says: 'pip uninstall triton_kernels'
near_misses:
  - |
    ModuleNotFoundError: No module named 'triton_kernels_extra'
