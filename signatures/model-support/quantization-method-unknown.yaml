id: quantization-method-unknown
title: This vLLM does not know the quantization method `{method}`
category: model-support
confidence: high
match:
  message: '(?:Unknown|Invalid) quantization method: (?P<method>(?P<given>[\w-]+))'
  # Newer releases leave these two to plugins.
  unless: {method: [gguf, bitsandbytes]}
table:
  key: given
  rows:
    ~.+: {flag: --quantization}
compute: closest_choice
explanation: The name comes from `quant_method` in the checkpoint's `config.json`, or from `--quantization`.
fixes:
  - summary: Upgrade to vLLM {choice_release} or later, which has `{given}`.
    steps: pip install --upgrade {choice_pin}
  - summary: Upgrade to vLLM {choice_release} or later, which has `{given}`.
    unless: {choice_pin: set}
  - summary: Write `{meant_choice}`.
    when: {--quantization: set}
    changes_from: choice_changes
  - summary: Drop `--quantization`; vLLM reads the method from the checkpoint.
    remove: --quantization
  - summary: Use a checkpoint made with a method that the message lists, or the 16-bit model.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/model.py
examples:
  - log: |
      INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.9.2
      ValueError: Unknown quantization method: mxfp4. Must be one of ['awq', 'fp8'].
    says: Upgrade to vLLM 0.10.1
  - log: |
      INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.8.5
      ValueError: Unknown quantization method: exl2. Must be one of ['awq', 'fp8'].
    never_says: Upgrade
near_misses:
  - |
    ValueError: Unknown quantization method: gguf. Must be one of ['awq', 'fp8'].
