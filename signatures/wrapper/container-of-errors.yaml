id: container-of-errors
title: An error that only holds other errors
role: wrapper
match:
  - exception: '(?:Base)?ExceptionGroup|RayTaskError|ChildFailedError|ProcessRaisedException'
  - message: '^Error raised in subprocess:|^Error happened when batch testing peer-to-peer'
explanation: The error inside it is not in this log.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/model_executor/models/registry.py
examples:
  - |
    exceptiongroup.ExceptionGroup: unhandled errors in a TaskGroup (1 sub-exception)
  - |
    RuntimeError: Error raised in subprocess:
near_misses:
  - |
    RuntimeError: No error raised in subprocess: the probe was skipped
