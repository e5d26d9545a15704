id: about-a-missing-feature
title: vLLM says that it does not support this
role: hint
category: configuration
rank: 50
match:
  - exception: 'ValueError|NotImplementedError|RuntimeError|AssertionError'
    message: '(?i)not (?:yet |currently )?(?:supported|compatible|implemented|enabled)|(?:does|do) not (?:yet )?support|only (?:supports?|works)|incompatible with|\brequires\b|unsupported|is disabled'
    when: {raised_by: vllm}
  - exception: 'ValueError|NotImplementedError|RuntimeError|AssertionError'
    message: '(?i)please (?:use|set|pass|try|disable|enable|remove|specify|provide|increase|decrease|lower|reduce)'
    when: {raised_by: vllm}
  - exception: 'ValueError|NotImplementedError'
    statement: '^raise'
    phase: [starting-devices, allocating-kv-cache, ready]
    when: {raised_by: vllm}
explanation: vLLM checks for this, and refuses it on purpose.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/engine/arg_utils.py
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/core/flux.py", line 9, in plan
    ValueError: Flux planning does not support odd pages
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/core/flux.py", line 9, in plan
    RuntimeError: Too much flux. Please use less.
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 9, in init_device
        raise ValueError(
    ValueError: an odd thing happened
near_misses:
  - |
    ValueError: Flux planning does not support odd pages
