id: engine-dead
title: The engine is dead
role: wrapper
fatal: true
match:
  - exception: '\w*EngineDeadError|EngineGenerateError'
    not_message: 'original error: \w+\('
  - message: '^Executor failed\.|^One or more workers failed|^Worker failed\.?$|^Worker failed with KV connector'
  - message: '(?:is already dead|has failed), terminating server|EngineCore encountered an issue|^Background loop (?:has errored|is)'
explanation: This only says that the engine had died earlier. The error that ended it is not in this log.
guesses:
  - The error is further up, or went to stdout while only stderr was captured.
  - The engine or a worker was killed from outside, most often at a host or container RAM limit.
fixes:
  - summary: Capture stdout and stderr together from before the first failed request (`2>&1 | tee vllm.log`), and triage that.
  - summary: Look for a kill or a GPU fault in the kernel's log; on Kubernetes, for `OOMKilled` in `kubectl describe pod`.
    steps: "sudo dmesg -T | grep -iE 'killed process|out of memory|segfault|xid'"
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/engine/exceptions.py
examples:
  - |
    vllm.v1.engine.exceptions.EngineDeadError: EngineCore encountered an issue. See stack trace (above) for the root cause.
  - |
    RuntimeError: Executor failed.
  - |
    RuntimeError: Background loop has errored already.
near_misses:
  - |
    RuntimeError: Executor failed to parse its settings
