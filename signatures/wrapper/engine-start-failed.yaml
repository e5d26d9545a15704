id: engine-start-failed
title: The engine failed to start
role: wrapper
fatal: true
match:
  - message: '(?:Engine core|WorkerProc|EngineCore\w*) initialization failed(?:.*Failed core proc\(s\): \{[^}]*: (?P<exit_code>-?\d+))?'
  - message: 'Frontend process failed during engine core init|Engine process failed to start|EngineCoreProc failed to start|DP Coordinator process failed'
  - message: 'DPSupervisor exited before|RPCServer process died|Input socket thread died|The server process died before|Server process died before'
  - exception: EOFError
    frame: ':wait_for_startup$'
collect: '^(?P<dying_worker>Process SpawnProcess-\d+:\d+):'
table:
  key: exit_code
  rows:
    '-9': {signal_meaning: 'It was ended by SIGKILL, which most often comes from a host or container RAM limit.'}
    '-11': {signal_meaning: 'It was ended by SIGSEGV: native code crashed.'}
    '-6': {signal_meaning: 'It was ended by SIGABRT: native code gave up, and usually says why on stderr.'}
    '-7': {signal_meaning: 'It was ended by SIGBUS, which often means that `/dev/shm` is full.'}
    '-4': {signal_meaning: 'It was ended by SIGILL: this CPU lacks an instruction that the build uses.'}
    '-15': {signal_meaning: 'It was ended by SIGTERM, so something asked it to stop.'}
explanation: A background process ended during start-up, and its own error is not in this log.
details:
  - '{signal_meaning}'
  - text: Before 0.8.5, vLLM often kills a failing worker while it is still printing its traceback.
    versions: '>=0.8.0,<0.8.5'
guesses:
  - text: The weights do not fit the GPUs. They need 2 GB for each billion parameters at 16 bits, and `--max-model-len` or `--gpu-memory-utilization` can't shrink them.
    versions: '<0.8.5'
    when: {dying_worker: set}
    unless: {weights_gib: set}
  - text: The error went to stdout, and only stderr was captured or pasted.
    unless: {signal_meaning: set, dying_worker: set}
  - text: The process was killed for exceeding a host or container RAM limit.
    unless: {exit_code: [-11, -6, -7, -4, -15, 1]}
  - text: The weights do not fit the GPUs, and the worker was stopped before it could say so.
    versions: '<0.10.1'
    when: {phase: [building-model, loading-weights]}
    unless: {dying_worker: set, platform: cpu}
fixes:
  - summary: Upgrade to vLLM 0.23.0 or later, which gives the coordinator 120 seconds to start, not 30.
    when: {message: '~failed to report ZMQ addresses during'}
    upgrade_to: 0.23.0
  - summary: Give the coordinator longer to start.
    when: {message: '~coordinator-startup-timeout'}
    increase: {--data-parallel-coordinator-startup-timeout-seconds: 600}
  - summary: Keep the Python environment on a local disk; on a busy network file system, the coordinator's imports alone can outlast its limit.
    when: {message: '~failed to report ZMQ addresses'}
  - summary: Upgrade to vLLM 0.8.5 or later, the first to log a failing worker's traceback.
    versions: '>=0.8.0'
    unless: {message: '~Failed core proc'}
    upgrade_to: 0.8.5
  - summary: Capture stdout and stderr together from the start of the run (`2>&1 | tee vllm.log`), and triage that.
    unless: {signal_meaning: set, dying_worker: set}
  - summary: Look for a kill by the kernel's out-of-memory killer; on Kubernetes, for `OOMKilled` in `kubectl describe pod`.
    steps: "sudo dmesg -T | grep -iE 'killed process|out of memory|segfault|xid'"
  - summary: Run again with a Python stack for native crashes, and debug logging.
    set: {PYTHONFAULTHANDLER: '1', VLLM_LOGGING_LEVEL: DEBUG}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/engine/utils.py
  - https://github.com/vllm-project/vllm/blob/v0.8.3/vllm/v1/utils.py
  - https://github.com/vllm-project/vllm/pull/43611
examples:
  - 'RuntimeError: Engine core initialization failed. See root cause above. Failed core proc(s): {}'
  - log: "RuntimeError: Engine core initialization failed. See root cause above. Failed core proc(s): {'EngineCore': -9}"
    says: SIGKILL
  - |
    RuntimeError: Engine process failed to start. See stack trace for the root cause.
  - |
    RuntimeError: RPCServer process died before responding to readiness probe
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/executor/multiproc_executor.py", line 90, in wait_for_startup
    EOFError
  - log: |
      RuntimeError: Engine core initialization failed. See root cause above. Failed core proc(s): {'EngineCore': 1}
    never_says: '0.8.5'
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.20.0
      RuntimeError: DP Coordinator process failed to report ZMQ addresses during startup.
    says: '0.23.0'
  - log: |
      RuntimeError: DP Coordinator process failed to report ZMQ addresses within timeout=120 seconds during startup. Set --data-parallel-coordinator-startup-timeout-seconds to adjust this wait.
    says: "coordinator longer"
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/executor/multiproc_executor.py", line 90, in wait_for_startup
    TimeoutError
