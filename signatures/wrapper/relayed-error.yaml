id: relayed-error
title: Another process's error was passed on
role: wrapper
fatal: true
match:
  - message: 'Worker failed with error ''(?P<inner>.*?)(?:'', please check the stack|$)'
  - message: 'Inspect the stacktrace to find the original error: (?P<inner>\w+\(.*\))'
  - message: '^(?:Engine \d+ failed|Worker \d+ failed to initialize|Forward probe failed on worker \d+): (?P<inner>.+)'
  - message: '^Exception in worker \S+ while processing method \w+: (?P<inner>.*?),?$'
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/executor/multiproc_executor.py
examples:
  - |
    RuntimeError: Worker failed with error 'the cache is cold', please check the stack trace above for the root cause
  - |
    RuntimeError: Engine loop is not running. Inspect the stacktrace to find the original error: ValueError('the cache is cold').
  - |
    RuntimeError: Forward probe failed on worker 1: the cache is cold
  - |
    ERROR 10-01 08:00:00 [core.py:90] Exception in worker VllmWorkerProcess while processing method load_model: the cache is cold,
near_misses:
  - |
    RuntimeError: Worker started with error logging off
