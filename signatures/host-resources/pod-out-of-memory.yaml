id: pod-out-of-memory
title: The container was killed at its memory limit
category: host-resources
confidence: high
fatal: true
match:
  observation: process-end
  when: {supervisor: [kubernetes, docker], reason: out-of-memory}
explanation: The limit is on host RAM, not on GPU memory. A `/dev/shm` kept in memory counts against it too.
fixes:
  - summary: Raise the container's `resources.limits.memory`, or Docker's `--memory`; each worker process needs RAM of its own.
  - summary: Lower `--cpu-offload-gb`, which takes that much RAM for each GPU.
    when: {--cpu-offload-gb: '>0'}
  - summary: Shrink the KV cache with `VLLM_CPU_KVCACHE_SPACE` (in GiB).
    when: {platform: cpu}
references:
  - https://grafana.com/docs/grafana-cloud/monitor-infrastructure/kubernetes-monitoring/optimize-resource-usage/memory-manage-oomkill
examples:
  - |
    Last State:     Terminated
      Reason:       OOMKilled
      Exit Code:    137
  - 'vllm-7c9d-abcde   0/1     OOMKilled   3 (40s ago)   9m'
near_misses:
  - |
    Last State:     Terminated
      Reason:       Error
      Exit Code:    137
