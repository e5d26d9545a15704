id: stall-scheduler
title: Requests are queued, but none is scheduled
role: wait
category: internal
rank: 70
match:
  observation: stall
  line: 'prompt throughput: 0\.0 tokens/s, Avg generation throughput: 0\.0 tokens/s, Running: (?P<running>0) reqs, (?:\w+: 0 reqs, ){0,2}\w+: [1-9]\d* reqs'
explanation: The scheduler takes requests in order, so one that never fits holds up all behind it.
guesses:
  - The first request needs more KV cache than there is, or an image larger than the encoder's cache.
  - Its grammar for structured output is still being compiled.
  - The server was put to sleep or paused, and not woken.
fixes:
  - summary: Let vLLM size the KV cache, so that the longest request fits.
    when: {--num-gpu-blocks-override: set}
    remove: --num-gpu-blocks-override
  - summary: Restart the server, and make room for the longest request with a lower `--max-model-len` or a higher `--gpu-memory-utilization`; for images, raise `--max-num-batched-tokens`.
  - summary: Admit a long request before all of its prompt fits in the cache.
    versions: '>=0.19.0'
    set: {--scheduler-reserve-full-isl: false}
    caveat: More requests may then be preempted.
  - summary: While it hangs, see where the engine is.
    unless: {has_stacks: true}
    steps: vllm-triage inspect
references:
  - https://github.com/vllm-project/vllm/issues/39734
  - https://github.com/vllm-project/vllm/issues/35541
examples:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (APIServer pid=1) INFO:     Application startup complete.
    INFO 10-01 08:05:00 [loggers.py:9] Avg prompt throughput: 0.0 tokens/s, Avg generation throughput: 0.0 tokens/s, Running: 0 reqs, Waiting: 5 reqs, GPU KV cache usage: 9.0%
    INFO 10-01 08:06:00 [loggers.py:9] Avg prompt throughput: 0.0 tokens/s, Avg generation throughput: 0.0 tokens/s, Running: 0 reqs, Waiting: 5 reqs, GPU KV cache usage: 9.0%
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (APIServer pid=1) INFO:     Application startup complete.
    INFO 10-01 08:05:00 [loggers.py:9] Avg prompt throughput: 0.0 tokens/s, Avg generation throughput: 0.0 tokens/s, Running: 0 reqs, Waiting: 0 reqs, GPU KV cache usage: 9.0%
    INFO 10-01 08:06:00 [loggers.py:9] Avg prompt throughput: 0.0 tokens/s, Avg generation throughput: 0.0 tokens/s, Running: 0 reqs, Waiting: 0 reqs, GPU KV cache usage: 9.0%
