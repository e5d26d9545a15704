id: tpu-recompilation-forbidden
title: A request needs a TPU program that was not compiled at start-up
category: compilation
confidence: high
match:
  message: 'JAX compilation occurred but was forbidden|Recompilation after warm up is detected'
explanation: '`VLLM_XLA_CHECK_RECOMPILATION` makes that an error. Without it, the request only waits for the compiler.'
fixes:
  - summary: Turn the check off.
    remove: VLLM_XLA_CHECK_RECOMPILATION
  - summary: If you set `SKIP_JAX_PRECOMPILE`, unset it, so that the programs are compiled at start-up.
    when: {message: ~JAX}
references:
  - https://github.com/vllm-project/tpu-inference/pull/3269
examples:
  - log: 'RuntimeError: JAX compilation occurred but was forbidden in this context.'
    says: [Turn the check off, SKIP_JAX_PRECOMPILE]
  - log: 'AssertionError: Recompilation after warm up is detected during sampling.'
    never_says: SKIP_JAX_PRECOMPILE
near_misses:
  - 'RuntimeError: JAX compilation failed in this context.'
