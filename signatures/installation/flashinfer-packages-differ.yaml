id: flashinfer-packages-differ
title: FlashInfer's packages have different versions
category: installation
confidence: high
match:
  message: '(?P<package>flashinfer-(?:cubin|jit-cache)) version \((?P<found>[\w.+]+)\) does not match flashinfer version \((?P<needed>[\w.+]+)\)'
explanation: '`{package}` holds prebuilt kernels for FlashInfer {found}, and stayed behind when FlashInfer changed to {needed}.'
fixes:
  - summary: Remove the stale kernels.
    steps: pip uninstall {package}
    caveat: FlashInfer then downloads or compiles kernels at first use, which needs a network and `nvcc`.
  - summary: Install `{package}` {needed} from FlashInfer's own package index.
references:
  - https://github.com/vllm-project/vllm/issues/49804
  - https://github.com/flashinfer-ai/flashinfer/issues/4781
examples:
  - 'RuntimeError: flashinfer-jit-cache version (0.5.2+cu128) does not match flashinfer version (0.6.3). Please install the same version of both packages.'
near_misses:
  - |
    RuntimeError: The header of the cached module does not match flashinfer version 0.6.3
