id: quantization-method-deprecated
title: The checkpoint's quantization method is deprecated
category: model-support
confidence: high
match:
  message: 'The quantization method \S+ is deprecated and will be removed'
explanation: This vLLM still has the code, and runs it only on request.
fixes:
  - summary: Allow the method for now.
    set: {--allow-deprecated-quantization: true}
    caveat: A later release will remove it.
  - summary: Move to an FP8, AWQ, GPTQ or compressed-tensors checkpoint.
references:
  - https://github.com/vllm-project/vllm/blob/v0.14.1/vllm/config/model.py
examples:
  - |
    ValueError: The quantization method experts_int8 is deprecated and will be removed in future versions of vLLM.
near_misses:
  - |
    ValueError: The option --task is deprecated and will be removed
