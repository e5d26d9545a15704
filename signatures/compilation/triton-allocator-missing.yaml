id: triton-allocator-missing
title: A Triton kernel needs scratch memory that nothing provides
category: compilation
confidence: high
match:
  message: 'Kernel requires a runtime memory allocation, but no allocator was set'
explanation: On Blackwell GPUs, Triton compiles some kernels, notably the linear attention of Qwen3-Next and Qwen3.5, to use an allocator that the caller must register. This is a bug in vLLM or in the kernel's library.
fixes:
  - summary: Upgrade to vLLM 0.20.0 or later, whose linear attention leaves out the feature that most often needs it.
    upgrade_to: 0.20.0
    basis: test
  - summary: Run without compilation and CUDA graphs.
    set: {--enforce-eager: true}
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/33857
  - https://github.com/fla-org/flash-linear-attention/pull/825
examples:
  - 'RuntimeError: Kernel requires a runtime memory allocation, but no allocator was set. Use triton.set_allocator to specify an allocator.'
near_misses:
  - 'RuntimeError: The kernel requires a runtime library that is missing'
