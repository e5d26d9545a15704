id: missing-main-guard
title: The script starts vLLM without a `__main__` guard
category: configuration
confidence: high
match:
  - message: 'An attempt has been made to start a new process before the'
  - frame: 'multiprocessing/spawn\.py:_check_not_importing_main'
explanation: A spawned process imports the main script again. The script creates the engine at the top level, so the child tried to create one too.
fixes:
  - summary: Move `LLM(...)` and the code that uses it under `if __name__ == "__main__":`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
examples:
  - |
    Traceback (most recent call last):
      File "/usr/lib/python3.12/multiprocessing/spawn.py", line 140, in _check_not_importing_main
        raise RuntimeError('''
    RuntimeError:
            An attempt has been made to start a new process before the
            current process has finished its bootstrapping phase.
  - |
    Traceback (most recent call last):
      File "/usr/lib/python3.12/multiprocessing/spawn.py", line 90, in _check_not_importing_main
    RuntimeError:
near_misses:
  - |
    RuntimeError: An attempt has been made to start a new thread at interpreter shutdown
