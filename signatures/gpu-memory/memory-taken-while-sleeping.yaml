id: memory-taken-while-sleeping
title: Another process took GPU memory while the engine went to sleep
category: gpu-memory
confidence: high
match:
  message: 'Memory usage increased after sleeping'
explanation: vLLM compares the whole GPU's free memory before and after it releases its own, so a trainer or a second engine that allocates in between fails this check.
fixes:
  - summary: Let `sleep()` return on every rank before anything else allocates on these GPUs, and put engines that share a GPU to sleep one after another.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/worker/gpu_worker.py
examples:
  - 'AssertionError: Memory usage increased after sleeping.'
near_misses:
  - 'INFO 03-04 10:00:00 [gpu_worker.py:90] Memory usage after sleeping is 1.2 GiB'
