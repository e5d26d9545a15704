id: checkpoint-not-quantized
title: The checkpoint has no settings for `{method}` quantization
category: configuration
confidence: high
match:
  message: 'Cannot find the config file for (?P<method>[\w-]+)'
explanation: This method only loads a checkpoint that was quantized with it beforehand, and this one has no `quantization_config`.
fixes:
  - summary: Drop `--quantization`, and load the checkpoint as it is.
    remove: --quantization
  - summary: To save memory, use a checkpoint that was published in `{method}` form.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/model_executor/model_loader/weight_utils.py
examples:
  - |
    ValueError: Cannot find the config file for awq
near_misses:
  - |
    ValueError: Cannot find the config key 'bits' in the quantization config.
