id: clean-up-error
title: An error during clean-up
role: fallout
fatal: false
match:
  - frame: '\A.*(?::_{0,2}del_{0,2}|weakref\.py:(?:_exitfunc|_{0,2}call_{0,2})|resource_tracker\.py:main|multiprocessing/util\.py:_run_finalizers|torch/library\.py:_del_library)$'
  - message: '^Exception ignored (?:in|while|on)|^Executor shutdown after failed startup failed|vLLM shutdown signal from EngineCore failed to send'
  - message: '^Failed to kill actor rank'
  # Ray has shut down by then, so the executor's handles belong to a session that is over.
  - exception: ActorHandleNotFoundError
    frame: 'ray_executor_v2\.py:shutdown'
references:
  - https://github.com/vllm-project/vllm/issues/12267
  - https://github.com/vllm-project/vllm/issues/45318
examples:
  - |
    Traceback (most recent call last):
      File "/usr/lib/python3.12/weakref.py", line 666, in _exitfunc
        f()
    AttributeError: 'MultiprocExecutor' object has no attribute 'workers'
  - |
    ERROR 10-01 08:00:00 [core.py:90] vLLM shutdown signal from EngineCore failed to send. Please report this issue.
  - |
    ERROR 10-01 08:00:00 [ray_executor_v2.py:90] Failed to kill actor rank=1
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/executor/ray_executor_v2.py", line 90, in shutdown
    ray.exceptions.ActorHandleNotFoundError: ActorHandle objects are not valid across Ray sessions.
near_misses:
  - |
    Traceback (most recent call last):
      File "/srv/serve.py", line 90, in main
      File "/usr/lib/python3.12/weakref.py", line 90, in __getitem__
    KeyError: 'workers'
