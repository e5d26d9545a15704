id: import-after-failed-build
title: vLLM is missing because its build failed
role: fallout
match:
  message: 'No module named [''"‘]?vllm(?:\._\w*C\w*)?[''"’]?(?![\w.])'
  evidence: 'Failed building (?:wheel|editable) for vllm\b|Failed to build `?vllm\b'
  absent: 'Successfully installed .{0,4000}\bvllm-\d'
explanation: The installation did not finish, and the build's own error is not in this log.
fixes:
  - summary: Repeat the build with `pip install -v`, and triage the whole output (`2>&1`).
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/setup.py
examples:
  - |
    ERROR: Failed building wheel for vllm
    ModuleNotFoundError: No module named 'vllm'
near_misses:
  - |
    ERROR: Failed building wheel for billing
    ModuleNotFoundError: No module named 'vllm'
