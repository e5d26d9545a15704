id: option-needs-another
title: bitsandbytes must be both the quantization and the load format
category: configuration
confidence: high
match:
  message: 'BitsAndBytes (?:quantization|load format) and QLoRA adapter only support ''bitsandbytes'''
explanation: This release does not fill in one of the two options from the other.
fixes:
  - summary: Set both the quantization and the load format to `bitsandbytes`.
    set: {--quantization: bitsandbytes, --load-format: bitsandbytes}
references:
  - https://github.com/vllm-project/vllm/blob/v0.6.6/vllm/engine/arg_utils.py
examples:
  - log: |
      ValueError: BitsAndBytes quantization and QLoRA adapter only support 'bitsandbytes' load format, but got auto
    says: '--load-format bitsandbytes'
near_misses:
  - |
    ValueError: BitsAndBytes quantization and QLoRA adapter are not supported on this platform
