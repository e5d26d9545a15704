id: input-dump
title: The engine dumped the batch that it failed on
role: fallout
fatal: true
match:
  message: '^(?:Dumping (?:input data|scheduler)|V1 LLM engine \(v\S+\) with config|Scheduler(?:Output|Stats)\()'
explanation: vLLM logs this just before the error of a failed step, and that error is not in this log.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/logging_utils/dump_input.py
examples:
  - |
    ERROR 10-01 08:00:00 [dump_input.py:79] Dumping scheduler output for model execution: SchedulerOutput()
near_misses:
  - |
    ERROR 10-01 08:00:00 [core.py:90] Failed while dumping input data
