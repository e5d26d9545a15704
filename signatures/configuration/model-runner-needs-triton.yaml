id: model-runner-needs-triton
title: The second model runner was asked for, and Triton is missing
category: configuration
confidence: high
match:
  message: '^Model Runner V2 requires Triton\.'
explanation: Left to itself, vLLM uses the first runner where Triton is missing.
fixes:
  - summary: Unset `VLLM_USE_V2_MODEL_RUNNER`.
    remove: VLLM_USE_V2_MODEL_RUNNER
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/config/vllm.py
examples:
  - |
    ValueError: Model Runner V2 requires Triton.
near_misses:
  - |
    ValueError: The plugin says that Model Runner V2 requires Triton.
