id: too-few-cpu-loras
title: Fewer adapters are allowed in RAM than on the GPU
category: configuration
confidence: high
match:
  message: 'max_cpu_loras \(\d+\) must be >= max_loras \((?P<gpu_adapters>\d+)\)'
explanation: Each of the {gpu_adapters} adapters on the GPU also has a copy in RAM.
fixes:
  - summary: Keep at least as many adapters in RAM as on the GPU.
    set: {--max-cpu-loras: '{gpu_adapters}'}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/lora.py
examples:
  - log: |
      ValueError: max_cpu_loras (2) must be >= max_loras (6).
    says: '--max-cpu-loras 6'
near_misses:
  - |
    ValueError: max_cpu_loras (0) must be >= max_loras, which is not set.
