id: stall-asleep
title: Requests wait for a server that is asleep
role: wait
category: request
rank: 25
match:
  observation: stall
  line: 'generation throughput: 0\.0 tokens/s, Running: (?P<running>0) reqs, Waiting: [1-9]'
  when: {work: sleep}
explanation: A sleeping engine takes requests into its queue, but schedules none until it is woken, and a request does not wake it.
fixes:
  - summary: Wake it with a POST to `/wake_up`, and send no requests while `/is_sleeping` says true.
    basis: cure
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/features/sleep_mode.md
examples:
  - log: |
      (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
      (APIServer pid=1) INFO:     Application startup complete.
      (EngineCore pid=2) INFO 10-01 08:04:00 [abstract.py:9] It took 3.100000 seconds to fall asleep.
      INFO 10-01 08:05:00 [loggers.py:9] Avg prompt throughput: 0.0 tokens/s, Avg generation throughput: 0.0 tokens/s, Running: 0 reqs, Waiting: 1 reqs, GPU KV cache usage: 0.0%
      INFO 10-01 08:06:00 [loggers.py:9] Avg prompt throughput: 0.0 tokens/s, Avg generation throughput: 0.0 tokens/s, Running: 0 reqs, Waiting: 1 reqs, GPU KV cache usage: 0.0%
    says: [/wake_up]
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (APIServer pid=1) INFO:     Application startup complete.
    (EngineCore pid=2) INFO 10-01 08:04:00 [abstract.py:9] It took 3.100000 seconds to fall asleep.
    (EngineCore pid=2) INFO 10-01 08:04:30 [abstract.py:9] It took 1.000000 seconds to wake up tags {'weights', 'kv_cache'}.
    INFO 10-01 08:05:00 [loggers.py:9] Avg prompt throughput: 0.0 tokens/s, Avg generation throughput: 0.0 tokens/s, Running: 0 reqs, Waiting: 1 reqs, GPU KV cache usage: 0.0%
    INFO 10-01 08:06:00 [loggers.py:9] Avg prompt throughput: 0.0 tokens/s, Avg generation throughput: 0.0 tokens/s, Running: 0 reqs, Waiting: 1 reqs, GPU KV cache usage: 0.0%
