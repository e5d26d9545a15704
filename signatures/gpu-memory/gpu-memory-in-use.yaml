id: gpu-memory-in-use
title: Too little of the GPU is free for the share that vLLM asks for
category: gpu-memory
confidence: high
match:
  message: 'Free memory on device \S* ?\((?P<free_gib>[\d.]+)/(?P<total_gib>[\d.]+) GiB\) on startup is less than'
compute: [allowed_on_gpu, process_lister]
explanation: '`--gpu-memory-utilization` is a share of all {total_gib} GiB, not of what is free.'
details:
  - About {used_gib} GiB was in use already.
  - text: That is another job, or the workers of an earlier run.
    when: {is_mostly_taken: true}
    unless: {has_unified_memory: true}
  - text: This GPU shares the host's RAM, so every program counts, and the page cache can too.
    when: {has_unified_memory: true}
fixes:
  - summary: Drop the host's page cache, which can hold the model's files from an earlier start, and start again.
    when: {has_unified_memory: true}
    steps: sync && echo 3 | sudo tee /proc/sys/vm/drop_caches
  - summary: Stop the processes that hold the GPU (`{process_lister}` lists them), or use a free GPU.
    when: {is_mostly_taken: true}
  - summary: Ask only for what is free, with `--gpu-memory-utilization {allowed_utilization}`.
    lower: {--gpu-memory-utilization: '{allowed_utilization}'}
    caveat: The weights and the KV cache must then fit in that share.
  - summary: Pass `--gpu-memory-utilization {allowed_utilization}` too; it is checked at start-up although the cache has a fixed size.
    when: {--kv-cache-memory-bytes: set}
    unless: {phase: starting-devices}
  - summary: Stop the processes that hold the GPU (`{process_lister}` lists them), or use a free GPU.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/worker/utils.py
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/v1/worker/gpu_worker.py
  - https://github.com/vllm-project/vllm/issues/48140
examples:
  - log: 'ValueError: Free memory on device cuda:1 (18.0/24.0 GiB) on startup is less than desired GPU memory utilization (0.9, 21.6 GiB).'
    says: --gpu-memory-utilization 0.73
  - log: 'ValueError: Free memory on device (1.2/80.0 GiB) on startup is less than desired GPU memory utilization (0.9, 72.0 GiB).'
    says: nvidia-smi
    never_says: [Ask only, drop_caches]
  - log: 'ValueError: Free memory on device cuda:0 (50.0/119.7 GiB) on startup is less than desired GPU memory utilization (0.9, 107.73 GiB).'
    says: 'drop_caches'
    never_says: 'another job'
near_misses:
  - 'INFO 10-01 08:00:00 [gpu_worker.py:391] Free memory on device (78.0/80.0 GiB) on startup. Desired GPU memory utilization is (0.9, 72.0 GiB).'
