id: deepgemm-check-failed
title: DeepGEMM refused the shapes or scales that it was given
category: kernel
match:
  - message: '(?:Assertion error|CUDA (?:driver|runtime) error) \(?\S{0,200}(?:deep_?gemm|DeepGEMM|csrc/(?:apis|jit_kernels|utils))\S{0,200}\.hpp:\d+'
    not_message: '(?i)out.of.memory|illegal.(?:memory|address|instruction)|launch.fail|unsupported.ptx|insufficient.driver'
explanation: vLLM uses it by default for block-quantized FP8 on Hopper and Blackwell, and it accepts only some layouts. A DeepGEMM other than the one that this vLLM pins does this too.
fixes:
  - summary: Use vLLM's other FP8 kernels.
    unless: {message: '~attention\.hpp|hyperconnection'}
    set: {VLLM_USE_DEEP_GEMM: 0}
    caveat: They can be slower, and sparse-attention models need DeepGEMM regardless.
  - summary: Remove any `deep_gemm` package that you installed; vLLM brings the version that it needs, and prefers yours.
    versions: '>=0.20.0'
    steps: pip uninstall deep_gemm
    basis: test
  - summary: Install the DeepGEMM commit that this release pins, with `tools/install_deepgemm.sh` from vLLM's source.
    versions: '>=0.10.2,<0.20.0'
    basis: test
references:
  - https://github.com/deepseek-ai/DeepGEMM/issues/140
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/utils/deep_gemm.py
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      RuntimeError: Assertion error (/workspace/.deps/deepgemm-src/csrc/apis/layout.hpp:56): sf.size(-2) == ceil_div(mn, gran_mn)
    says: ['VLLM_USE_DEEP_GEMM=0', 'pip uninstall']
    never_says: 'install_deepgemm'
  - "RuntimeError: Failed: Assertion error csrc/jit_kernels/impls/smxx_layout.hpp:136 'mn % 4 == 0'"
near_misses:
  - 'RuntimeError: CUDA driver error (csrc/apis/../jit/handle.hpp:84): 700 (CUDA_ERROR_ILLEGAL_ADDRESS, an illegal memory access was encountered)'
