id: ray-killed-for-ram
title: Ray killed a worker because the node was low on RAM
category: host-resources
confidence: high
fatal: true
match:
  - message: 'killed due to the node running low on memory'
  - line: '(?<!\d)[1-9]\d* Workers \(tasks / actors\) killed due to memory pressure'
explanation: Ray ends workers once the node's RAM is 95% used. This is host memory, not the GPU's, and the message usually lists the largest users.
fixes:
  - summary: Give the node or its container more RAM, or run less on it.
  - summary: Set less RAM aside for swapping the KV cache, with `--swap-space 1`.
    versions: '<0.8.0'
    lower: {--swap-space: 1}
  - summary: Leave RAM free for a whole copy of the weights, which sleep at level 1 moves there.
    when: {--enable-sleep-mode: set}
  - summary: Where the GPU shares the RAM, as on DGX Spark, start Ray on every node without its memory monitor, which counts the model too.
    unless: {gpu_name: '~[AHB][128]00|L4|RTX|T4|V100'}
    steps: export RAY_memory_monitor_refresh_ms=0
    caveat: If the RAM does run out, the kernel then kills a process instead.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/2669
  - https://github.com/vllm-project/vllm/issues/1160
examples:
  - 'ray.exceptions.OutOfMemoryError: Task was killed due to the node running low on memory.'
  - '(raylet) node_manager.cc:3000: 2 Workers (tasks / actors) killed due to memory pressure (OOM), 0 Workers crashed due to other reasons'
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/ray/_private/worker.py", line 50, in get
      ray.exceptions.OutOfMemoryError: 1 worker(s) were killed due to the node running low on memory.
    says: 'RAY_memory_monitor_refresh_ms'
near_misses:
  - '(raylet) node_manager.cc:3000: 0 Workers (tasks / actors) killed due to memory pressure (OOM), 2 Workers crashed due to other reasons'
