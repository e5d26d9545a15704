id: quantization-method-deprecated
title: The checkpoint's quantization method is deprecated
category: model-support
confidence: high
match:
  - message: 'The quantization method \S+ is deprecated and will be removed'
    frame: ':(?P<of_the_draft>create_speculative_config)$'
  - message: 'The quantization method \S+ is deprecated and will be removed'
explanation: This vLLM still has the code, and runs it only on request.
fixes:
  - summary: Allow the method for now.
    unless: {of_the_draft: set}  # vLLM does not pass the option on to a draft model.
    set: {--allow-deprecated-quantization: true}
    caveat: A later release will remove it.
  - summary: Move to an FP8, AWQ, GPTQ or compressed-tensors checkpoint.
    unless: {of_the_draft: set}
  - summary: Use a draft model that is not quantized, or is in FP8, AWQ, GPTQ or compressed-tensors.
    when: {of_the_draft: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.14.1/vllm/config/model.py
examples:
  - |
    ValueError: The quantization method experts_int8 is deprecated and will be removed in future versions of vLLM.
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/engine/arg_utils.py", line 9, in create_speculative_config
      ValueError: The quantization method hqq is deprecated and will be removed. To bypass, set `--allow-deprecated-quantization`.
    says: Use a draft model
    never_says: [Allow the method, Move to, Add `--allow]
near_misses:
  - |
    ValueError: The option --task is deprecated and will be removed
