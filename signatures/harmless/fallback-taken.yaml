id: fallback-taken
title: A probe failed, and vLLM took another way
role: harmless
# An exception with the same words was not survived.
match:
  - message: '^(?:Cannot use FA version|Failed to import Triton kernels|Failed to load (?:plugin|NCCL library)|Failed to import from vllm\._|Could not load library)'
    unless: {exception: set}
  - message: '^(?:Error retrieving (?:safetensors|file list)|Unable to poll TPU GCE Metadata|Error checking repo existence|Failed to read commit hash)'
    unless: {exception: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/attention/utils/fa_utils.py
examples:
  - |
    ERROR 10-01 08:00:00 [fa_utils.py:57] Cannot use FA version 2 is not supported due to an old GPU
  - |
    ERROR 10-01 08:00:00 [core.py:90] Error retrieving safetensors: 'acme/tern' is not a safetensors repo., retrying 1 of 2
near_misses:
  - |
    ERROR 10-01 08:00:00 [core.py:57] Cannot use this tokenizer
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 90, in init_device
    OSError: Could not load library libcudnn_ops.so.9
