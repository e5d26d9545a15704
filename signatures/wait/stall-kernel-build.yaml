id: stall-kernel-build
title: A kernel that is built on first use has not been finished
role: wait
category: compilation
rank: 40
match:
  observation: stall
  when: {work: [kernel-build, kernel-download]}
explanation: Such a build can take many minutes without a line, while the other ranks wait. If no compiler is running, it waits for a download, or for a lock that a killed build left behind.
fixes:
  - summary: Wait while a compiler runs. If none does, stop vLLM and delete the stale lock, or the whole build cache that holds it.
    steps: ["pgrep -a 'ninja|nvcc|cicc|ptxas|hipcc|cc1plus'", "find ~/.cache/flashinfer ~/.cache/torch_extensions ~/.triton -name '*lock'"]
  - summary: If the kernel is FlashInfer's, install its prebuilt `flashinfer-jit-cache` and `flashinfer-cubin` of the same version, so that nothing is built or fetched.
    unless: {platform: [rocm, cpu, tpu]}
    versions: '>=0.11.0'
  - summary: Run fewer compilers at once, if they fill the RAM.
    lower: {MAX_JOBS: 4}
references:
  - https://github.com/flashinfer-ai/flashinfer/issues/972
examples:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    2026-10-01 08:00:30,100 - INFO - flashinfer.jit: Loading JIT ops: sampling
    (EngineCore pid=2) INFO 10-01 08:02:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
    (EngineCore pid=2) INFO 10-01 08:08:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    2026-10-01 08:00:30,100 - INFO - flashinfer.jit: Finished loading JIT ops: sampling
