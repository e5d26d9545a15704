id: observed-oom-kill
title: The kernel killed a vLLM process for lack of RAM
category: host-resources
confidence: high
fatal: true
refines: [observed-exit, observed-signal, observed-shm-full]
match:
  - observation: command-end
    when: {signal: SIGKILL, oom_kills: '>0'}
  - observation: command-end
    when: {after_death: true, oom_kills: '>0'}
    unless: {signal: [SIGSEGV, SIGILL, SIGBUS]}
    absent: 'died unexpectedly \(exit code: -(?:4|6|7|11)\)|Failed core proc\(s\): \{[^}]*: -(?:4|6|7|11)\b'
explanation: The out-of-memory killer sends SIGKILL, which leaves nothing in the log. This is the host's RAM, not the GPU's memory.
details:
  - 'The container or job may use {memory_limit}, and files in `/dev/shm` count towards that.'
  - text: The cgroup shows no limit, so most likely the machine itself ran out.
    when: {memory_limit: unset}
fixes:
  - summary: Raise the memory limit above {memory_limit} (`docker run --memory`, `resources.limits.memory`, `MemoryMax=` or `sbatch --mem`).
  - summary: Free RAM on this machine, or use one with more.
    when: {memory_limit: unset}
    steps: 'ps -eo rss,pid,comm --sort=-rss | head'
  - summary: Give the KV cache less RAM, with a lower `--kv-cache-memory-bytes`.
    when: {platform: cpu, --kv-cache-memory-bytes: set}
  - summary: Give the KV cache less RAM, with a lower `VLLM_CPU_KVCACHE_SPACE` (in GiB).
    when: {platform: cpu}
    unless: {--kv-cache-memory-bytes: set}
  - summary: Keep the weights out of RAM, if the GPUs have room for them.
    when: {--cpu-offload-gb: '>0'}
    remove: --cpu-offload-gb
  - summary: Set no RAM aside for swapped KV blocks.
    when: {--swap-space: '>0'}
    lower: {--swap-space: 0}
  - summary: Compile kernels two at a time, as each compiler takes gigabytes.
    when: {phase: [profiling, allocating-kv-cache, capturing-graphs, warming-up]}
    unless: {platform: cpu}
    lower: {MAX_JOBS: 2}
    caveat: It helps only where kernels are built at start-up, which then takes longer.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/configuration/conserving_memory.md
examples:
  - observation: {kind: command-end, returncode: -9, oom_kills: 1, memory_limit_bytes: 17179869184}
    says: above 16.0 GiB
    never_says: machine itself
  - log: 'ERROR 10-01 08:00:00 [multiproc_executor.py:7] Worker proc VllmWorker-1 died unexpectedly, shutting down executor.'
    observation: {kind: command-end, returncode: 0, oom_kills: 2, after_death: true}
    says: machine itself
near_misses:
  - observation: {kind: command-end, returncode: -9, oom_kills: 0}
  - observation: {kind: command-end, returncode: 3, oom_kills: 1}
  - observation: {kind: command-end, returncode: -11, oom_kills: 1, after_death: true}
