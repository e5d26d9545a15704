id: deepgemm-does-not-know-gpu
title: DeepGEMM has no such kernel for this GPU
category: hardware-support
confidence: high
refines: deepgemm-check-failed
match:
  message: 'Assertion error \(?\S{0,300}/(?P<part>\w+)\.hpp:\d+\)?:? .?(?:false and .)?(?:Unsupported architecture|Unknown recipe|Unknown SF transformation)'
explanation: It was written for Hopper and data-centre Blackwell. Ampere and Ada have none of its kernels, and RTX Blackwell and DGX Spark got them late.
details:
  - text: This model's sparse attention or residual mixing has no other kernel, so turning DeepGEMM off does not help.
    when: {part: [attention, hyperconnection]}
fixes:
  - summary: Use vLLM's other FP8 kernels.
    unless: {part: [attention, hyperconnection]}
    set: {VLLM_USE_DEEP_GEMM: 0}
    caveat: They can be slower.
  - summary: On RTX Blackwell or DGX Spark, upgrade to vLLM 0.28.0 or later, whose DeepGEMM knows them.
    unless: {compute_capability: '<12'}
    upgrade_to: 0.28.0
  - summary: Serve this model on Hopper or data-centre Blackwell GPUs.
    when: {part: [attention, hyperconnection]}
references:
  - https://github.com/vllm-project/vllm/issues/41027
  - https://github.com/vllm-project/vllm/issues/52732
  - https://github.com/deepseek-ai/DeepGEMM/pull/324
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.20.0
      RuntimeError: Assertion error (/workspace/.deps/deepgemm-src/csrc/apis/hyperconnection.hpp:56): Unsupported architecture
    says: ['0.28.0', does not help]
    never_says: other FP8 kernels
  - log: 'RuntimeError: Assertion error (/workspace/.deps/deepgemm-src/csrc/apis/../utils/layout.hpp:56): Unknown recipe'
    says: 'VLLM_USE_DEEP_GEMM=0'
near_misses:
  - 'RuntimeError: Assertion error (/workspace/.deps/deepgemm-src/csrc/apis/gemm.hpp:56): m == m_ and n == n_'
