id: triton-needs-newer-gpu
title: This GPU is too old for a Triton kernel
category: hardware-support
confidence: high
refines: [triton-compile-failed, torch-compile-failed]
match:
  message: 'mma layout conversion is only supported on Ampere|too old to be supported by the triton GPU compiler|Requires compute capability of 8 or above \(Ampere or newer\) to use Triton'
explanation: Triton does not work before the V100, and some of its kernels need Ampere.
details:
  - {text: 'On a V100 this is usually the attention kernel behind chunked prefill and prefix caching.', when: {whole_message: '~mma layout'}}
fixes:
  - summary: Turn off the two features that use the kernel.
    when: {whole_message: '~mma layout'}
    versions: '<0.11.0'
    set: {--enable-chunked-prefill: false, --enable-prefix-caching: false}
    caveat: Long prompts then need more memory, and repeated prefixes are computed again.
  - summary: Pass `--enable-chunked-prefill=False`, which long-context models need spelled out, and drop `--enable-prefix-caching`.
    when: {whole_message: '~mma layout'}
    versions: '<0.8.5'
  - summary: Use an Ampere or newer GPU.
references:
  - https://github.com/vllm-project/vllm/issues/8024
  - https://github.com/vllm-project/vllm/issues/5533
  - https://github.com/vllm-project/vllm/issues/13202
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.5.5
      python3: /src/Allocation.cpp:40: getCvtOrder(): Assertion `!isVolta && "mma -> mma layout conversion is only supported on Ampere"' failed.
    says: chunked-prefill
near_misses:
  - 'RuntimeError: This layout conversion is only supported for dense tensors'
