id: process-group-size-mismatch
title: A process group of another size already exists
category: parallelism
confidence: high
match:
  - message: 'world_size \(\d+\) is not equal to tensor_model_parallel_size|parallel group already initialized, but of unexpected size'
  - message: 'world group already initialized with a different world size|torch\.distributed is already initialized but the torch world size does not match'
explanation: >-
  vLLM reuses this process's `torch.distributed` group, and its size is not the one asked for. It comes from a
  launcher such as `torchrun` or `accelerate`, or from an earlier engine in the same process.
fixes:
  - summary: Start the script with plain `python`; vLLM starts its own workers.
  - summary: Run each engine with different parallel sizes in a process of its own.
  - summary: To stay under `torchrun`, use its processes as the ranks, as many as the tensor-parallel size.
    versions: '>=0.7.0'
    set: {--distributed-executor-backend: external_launcher}
references:
  - https://github.com/vllm-project/vllm/blob/v0.6.6/vllm/distributed/parallel_state.py
examples:
  - 'RuntimeError: world_size (4) is not equal to tensor_model_parallel_size (1) x pipeline_model_parallel_size (1)'
  - 'AssertionError: world group already initialized with a different world size'
near_misses:
  - 'AssertionError: tensor model parallel group is not initialized'
