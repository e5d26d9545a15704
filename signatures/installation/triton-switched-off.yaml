id: triton-switched-off
title: vLLM launched a Triton kernel after it had turned Triton off
category: installation
match:
  message: "'function' object is not subscriptable"
  frame: 'vllm'
  evidence: 'Disabling Triton|Triton not installed or not compatible'
explanation: Where Triton is missing, or finds no device or several kinds, vLLM leaves its kernels as plain functions, which can't be launched.
fixes:
  - summary: Try the newest vLLM; on the CPU this path should not reach a Triton kernel.
    when: {platform: cpu}
    basis: test
  - summary: Keep only the Triton that is made for this device, such as `triton-xpu` or `triton-ascend`, and reinstall it after removing the others.
    unless: {platform: cpu}
    steps: pip list | grep -i triton
    basis: test
  - summary: Try the newest vLLM, with the plugin of the same version if the device has one.
    unless: {platform: cpu}
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/37546
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/triton_utils/importing.py
examples:
  - log: |
      INFO 06-10 10:00:01 [importing.py:44] Triton is installed but 0 active driver(s) found (expected 1). Disabling Triton to prevent runtime errors.
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/v1/worker/utils.py", line 50, in zero_block_ids
          _zero_kv_blocks_kernel[grid](
      TypeError: 'function' object is not subscriptable
    says: 'Keep only the Triton'
  - log: |
      INFO 06-10 10:00:00 [__init__.py:1] Automatically detected platform cpu.
      INFO 06-10 10:00:01 [importing.py:44] Triton is installed but 0 active driver(s) found (expected 1). Disabling Triton to prevent runtime errors.
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/v1/worker/utils.py", line 50, in zero_block_ids
          _zero_kv_blocks_kernel[grid](
      TypeError: 'function' object is not subscriptable
    says: 'on the CPU'
    never_says: 'Keep only'
near_misses:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/v1/worker/utils.py", line 50, in zero_block_ids
        _zero_kv_blocks_kernel[grid](
    TypeError: 'function' object is not subscriptable
