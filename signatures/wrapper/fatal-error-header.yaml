id: fatal-error-header
title: A vLLM process logged a fatal error
role: wrapper
fatal: true
match:
  - message: '^(?:WorkerProc|EngineCore|RayWorkerProc) (?:failed|hit an exception|encountered a fatal error)'
  - message: '^(?:AsyncLLM output_handler failed|EngineCore output handler hit an error|Engine background task failed|Exception occurred while running API servers)'
  - message: '^(?:Error executing method .{1,80} This might cause deadlock|Error getting async model runner output|Exception in worker \S+ while processing method \w+\.$)'
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/engine/core.py
examples:
  - |
    ERROR 10-01 08:00:00 [core.py:708] EngineCore failed to start.
  - |
    ERROR 10-01 08:00:00 [core.py:90] AsyncLLM output_handler failed.
  - |
    ERROR 10-01 08:00:00 [core.py:90] Error executing method 'load_model'. This might cause deadlock in distributed execution.
near_misses:
  - |
    ERROR 10-01 08:00:00 [core.py:708] EngineCore is slow to start.
