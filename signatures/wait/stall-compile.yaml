id: stall-compile
title: torch.compile has not finished
role: wait
category: compilation
rank: 40
match:
  observation: stall
  when: {work: compile}
explanation: A first compilation can take many minutes without a line. While a compiler or worker keeps a CPU core busy it is only slow; if all are idle, it is stuck.
fixes:
  - summary: Start without compilation and graphs, to see whether the rest works.
    unless: {platform: tpu}
    set: {--enforce-eager: true}
  - summary: Compile afresh and in one process, which rules out a damaged or shared cache (~/.cache/vllm/torch_compile_cache) and a deadlock in Inductor's pool.
    unless: {platform: tpu}
    set: {VLLM_DISABLE_COMPILE_CACHE: 1, TORCHINDUCTOR_COMPILE_THREADS: 1}
  - summary: While it waits, see whether anything is busy.
    steps: vllm-triage inspect
references:
  - https://github.com/vllm-project/vllm/issues/15360
examples:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (Worker pid=3) INFO 10-01 08:00:30 [backends.py:9] Dynamo bytecode transform time: 7.10 s
    (EngineCore pid=2) INFO 10-01 08:02:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
    (EngineCore pid=2) INFO 10-01 08:08:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (Worker pid=3) INFO 10-01 08:00:30 [backends.py:9] Dynamo bytecode transform time: 7.10 s
    (EngineCore pid=2) INFO 10-01 08:02:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
    (EngineCore pid=2) INFO 10-01 08:08:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
    (APIServer pid=1) INFO:     Application startup complete.
