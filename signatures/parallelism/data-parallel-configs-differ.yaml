id: data-parallel-configs-differ
title: The data-parallel nodes were started with different options
category: parallelism
confidence: high
match:
  message: 'Configuration mismatch detected for engine (?P<engine>\d+)'
explanation: The replicas take part in each other's collectives, so their parallel options must agree, and those of engine {engine} do not.
fixes:
  - summary: Start every node with the same vLLM version and the same options, but for those that give its rank and address.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/engine/utils.py
examples:
  - 'RuntimeError: Configuration mismatch detected for engine 2. All DP workers must have identical configurations for parameters that affect collective communication.'
near_misses:
  - 'RuntimeError: Shape mismatch detected for engine input 2'
