id: stall-file-lock
title: vLLM waits for a file lock
role: wait
category: host-resources
rank: 14
match:
  - observation: stall
    when: {work: lock}
  - observation: stall
    line: 'Lock \d+ not acquired on (?P<lock_file>\S+), waiting'
explanation: Downloads and kernel builds are guarded by lock files, and a process waits for one without a limit.
details:
  - Process {lock_holder} holds `{awaited_lock}`.
  - The lock is `{lock_file}`.
fixes:
  - summary: Let process {lock_holder}, which holds the lock, finish; end it if it is hung or left over.
    basis: cure
    steps: ps -o pid,stat,etime,args -p {lock_holder}
  - summary: Find the process that holds the lock. Let it finish, or end it if it is hung or left over.
    unless: {lock_holder: set}
    steps: lslocks -o PID,COMMAND,PATH
  - summary: If nobody holds it, a build that was killed left its lock behind. Stop vLLM, and delete the stale lock file.
    unless: {lock_holder: set}
    steps: find ~/.cache/flashinfer ~/.cache/torch_extensions ~/.triton -name '*lock'
references:
  - https://github.com/flashinfer-ai/flashinfer/issues/972
examples:
  - |
    Process 7: VLLM::Worker
    Thread 7 (idle): "MainThread"
        wait (torch/utils/file_baton.py:42)
        _jit_compile (torch/utils/cpp_extension.py:1700)
        profile_run (vllm/v1/worker/gpu_model_runner.py:200)
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    DEBUG:filelock:Lock 1400 not acquired on /cache/sampling.lock, waiting 0.05 seconds ...
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    DEBUG:filelock:Lock 1400 not acquired on /cache/sampling.lock, waiting 0.05 seconds ...
    (Worker pid=3) INFO 10-01 08:00:40 [gpu_model_runner.py:9] Model loading took 2.0 GiB memory and 9.0 seconds
