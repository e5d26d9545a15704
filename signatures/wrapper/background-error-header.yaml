id: background-error-header
title: A thread, task or log handler failed
role: wrapper
fatal: false
match:
  message: '^(?:Exception in (?:thread|callback)|--- Logging error|future: <|handle: <|Task exception was never retrieved|Future exception was never retrieved)'
references:
  - https://github.com/vllm-project/vllm/issues/18835
examples:
  - |
    Exception in thread Thread-1 (poll):
    Traceback (most recent call last):
      File "poll.py", line 3, in poll
    ValueError: no good
near_misses:
  - |
    RuntimeError: No exception in thread 3 was expected
