id: workers-terminated
title: The engine ended its remaining workers
role: teardown
match:
  line: 'Executor: workers still running after grace period'
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/executor/multiproc_executor.py
examples:
  - |
    WARNING 10-01 08:00:00 [multiproc_executor.py:441] [shutdown] Executor: workers still running after grace period; sending SIGTERM count=2
near_misses:
  - 'INFO 10-01 08:00:00 [multiproc_executor.py:479] [shutdown] Executor: workers still running count=2'
