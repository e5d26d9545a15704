id: stall-aiter-lock
title: Workers wait for one of AITER's lock files
role: wait
category: compilation
rank: 10
match:
  - observation: stall
    line: 'waiting for baton release at (?P<lock_file>\S+)'
explanation: AITER lets one process build or merge its files while the others wait for `{lock_file}` to go. The lock is a plain file, so it stays if its owner hangs or was killed.
fixes:
  - summary: If no compiler is running, stop vLLM, delete the stale lock, and start again.
    basis: cure
    steps: ["pgrep -a 'hipcc|clang|ninja'", "rm {lock_file}"]
  - summary: Run without expert parallelism, whose ranks reach the lock at different times.
    when: {--enable-expert-parallel: set}
    remove: --enable-expert-parallel
  - summary: Run without AITER's kernels.
    set: {VLLM_ROCM_USE_AITER: 0}
    caveat: It is slower, and some quantized models need AITER.
references:
  - https://github.com/ROCm/aiter/blob/main/aiter/jit/core.py
examples:
  - log: |
      (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
      (Worker_TP1 pid=4) [aiter] waiting for baton release at /opt/aiter/jit/build/lock_module_norm
      (EngineCore pid=2) INFO 10-01 08:02:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
      (EngineCore pid=2) INFO 10-01 08:04:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
    says: [rm /opt/aiter/jit/build/lock_module_norm]
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (Worker_TP1 pid=4) [aiter] waiting for baton release at /opt/aiter/jit/build/lock_module_norm
    (Worker_TP0 pid=3) [aiter] finish build [module_norm], cost 40s
