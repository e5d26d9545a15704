id: process-died
title: A vLLM process died without a message
role: wrapper
fatal: true
match:
  - line: 'died unexpectedly(?: \(exit code: (?:(?P<exit_code>-?\d+)|None)\))?(?:, shutting down|\.)|engine core exited unexpectedly'
  - message: 'pid \d+ died, exit code: (?P<exit_code>-?\d+)'
  - message: '\(PID: \d+\) died with exit code (?P<exit_code>-?\d+)'
  - line: 'failed \(exitcode: (?P<exit_code>-\d+)\) local_rank'
  - message: '^worker died$|Engine process \(pid \d+\) died|[Gg]ot fatal signal from worker'
  - line: 'A worker died or was killed while executing a task|(?:Executor got|^Got|^core_client got) fatal signal from worker'
  - exception: 'ActorDiedError|RayActorError|WorkerCrashedError|ActorUnavailableError|BrokenProcessPool|DeadKernelError'
table:
  key: exit_code
  rows:
    '-9': {signal_meaning: 'It was ended by SIGKILL, which a process can neither catch nor log.'}
    '-11': {signal_meaning: 'It was ended by SIGSEGV: native code crashed.'}
    '-6': {signal_meaning: 'It was ended by SIGABRT: native code gave up, and usually says why on stderr.'}
    '-7': {signal_meaning: 'It was ended by SIGBUS, which often means that `/dev/shm` is full.'}
    '-4': {signal_meaning: 'It was ended by SIGILL: this CPU lacks an instruction that the build uses.'}
    '-15': {signal_meaning: 'It was ended by SIGTERM, so something asked it to stop.'}
collect: '^(?P<dying_worker>Process SpawnProcess-\d+:\d+):'
explanation: Another process noticed that it was gone. Why it ended is not in this log.
details:
  - '{signal_meaning}'
  - text: Before 0.8.5, vLLM often kills a failing worker while it is still printing its traceback.
    versions: '>=0.8.0,<0.8.5'
guesses:
  - text: The weights do not fit the GPUs. They need 2 GB for each billion parameters at 16 bits, and `--max-model-len` or `--gpu-memory-utilization` can't shrink them.
    when: {message: '~fatal signal from worker'}
    unless: {weights_gib: set, phase: serving}
  - text: It was killed from outside, most often for exceeding a host or container RAM limit.
    unless: {exit_code: [-11, -6, -7, -4, 1], message: '~fatal signal from worker'}
  - text: Native code crashed, and its last words went to stderr or to Ray's own worker logs.
    unless: {exit_code: [-9, -15], message: '~fatal signal from worker'}
fixes:
  - summary: Upgrade to vLLM 0.8.5 or later, the first to log a failing worker's traceback.
    when: {message: '~fatal signal from worker'}
    upgrade_to: 0.8.5
  - summary: Use the Python front end, which takes every option and logs its errors.
    when: {message: '~RustFrontend'}
    unless: {exit_code: [-9, -15]}
    set: {VLLM_USE_RUST_FRONTEND: '0'}
  - summary: Look for a kill or a GPU fault in the kernel's log; on Kubernetes, for `OOMKilled` in `kubectl describe pod`.
    steps: "sudo dmesg -T | grep -iE 'killed process|out of memory|segfault|xid'"
  - summary: Run again with a Python stack for native crashes, and capture stderr too (`2>&1`).
    unless: {exit_code: [-9, -15]}
    set: {PYTHONFAULTHANDLER: '1'}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/executor/multiproc_executor.py
  - https://github.com/vllm-project/vllm/issues/44280
examples:
  - log: 'ERROR 10-01 08:00:00 [multiproc_executor.py:284] Worker proc VllmWorker-1 died unexpectedly (exit code: -9), shutting down executor.'
    says: SIGKILL
    never_says: Native code
  - 'ERROR 10-01 08:00:00 [multiproc_worker_utils.py:120] Worker VllmWorkerProcess pid 4242 died, exit code: -11'
  - 'RuntimeError: Process ApiServer_1 (PID: 4242) died with exit code -9'
  - 'E1001 08:00:00.000000 7 api.py:869] failed (exitcode: -9) local_rank: 1 (pid: 4242) of binary: python3'
  - 'RuntimeError: Engine process (pid 4242) died.'
  - 'WARNING 10-01 08:00:00 [worker.py:2114] A worker died or was killed while executing a task by an unexpected system error.'
  - 'ray.exceptions.ActorDiedError: The actor died before finishing this task.'
  - log: |
      RuntimeError: Process RustFrontend (PID: 7) died with exit code 2
    says: "Python front end"
near_misses:
  - 'INFO 10-01 08:00:00 [utils.py:84] No process died unexpectedly today'
