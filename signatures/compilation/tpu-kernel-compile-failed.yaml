id: tpu-kernel-compile-failed
title: A Pallas kernel does not compile for this model on this TPU
category: compilation
confidence: medium
refines: torch-compile-failed
match:
  message: 'Mosaic failed to compile TPU kernel'
  not_message: '(?i)RESOURCE_EXHAUSTED|out of memory'
explanation: The TPU kernels accept only certain head sizes, head counts and data types, and need matching versions of `libtpu` and JAX.
fixes:
  - summary: Check that `libtpu`, JAX and torch_xla are the versions in this vLLM's TPU requirements.
    steps: pip list | grep -iE 'libtpu|jax|xla'
    basis: test
  - summary: Use a model from vLLM's list of those supported on TPU; a head size of 128 in bfloat16 is the safest.
references:
  - https://github.com/vllm-project/vllm/issues/16521
examples:
  - 'RuntimeError: INTERNAL: Mosaic failed to compile TPU kernel: unsupported shape cast'
near_misses:
  - 'RuntimeError: RESOURCE_EXHAUSTED: Mosaic failed to compile TPU kernel: Ran out of memory in memory space hbm.'
