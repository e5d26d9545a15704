id: libtpu-mismatch
title: The TPU runtime does not match the library that loaded it
category: installation
match:
  - message: 'Tpu\w+ not available in this library'
  # JAX's CUDA and Metal plugins fail in the same words.
  - message: 'Unexpected PJRT_\w+ size|Mismatched PJRT plugin PJRT API version'
    when: {platform: tpu}
explanation: '`libtpu` is from another release than the TensorFlow, JAX or torch_xla that uses it.'
fixes:
  - summary: Install vLLM's TPU requirements in a fresh virtual environment, without TensorFlow, so that `libtpu`, JAX and torch_xla match.
references:
  - https://github.com/vllm-project/vllm/issues/8352
examples:
  - 'RuntimeError: TpuCompiler_Compile not available in this library.'
  - |
    INFO 03-04 10:00:00 [__init__.py:40] Automatically detected platform tpu.
    RuntimeError: INVALID_ARGUMENT: Mismatched PJRT plugin PJRT API version (0.47) and framework PJRT API version 0.54.
near_misses:
  - 'RuntimeError: INVALID_ARGUMENT: Mismatched PJRT plugin PJRT API version (0.47) and framework PJRT API version 0.54.'
  - |
    RuntimeError: GpuCompiler_Compile not available in this library.
