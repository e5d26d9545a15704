id: stall-start
title: The start has not finished
role: wait
category: internal
last_resort: true
rank: 90
match:
  observation: stall
  unless: {phase: [ready, serving]}
explanation: Nothing here shows why.
fixes:
  - summary: Start the processes afresh instead of forking them, as a fork can inherit a held lock.
    when: {work: process-start}
    unless: {platform: cpu}
    set: {VLLM_WORKER_MULTIPROC_METHOD: spawn}
  - summary: While it waits, see what each process is doing.
    unless: {has_stacks: true}
    steps: vllm-triage inspect
  - summary: If the model is already in the cache, keep vLLM from asking the hub, which may be out of reach.
    when: {work: configuration}
    unless: {model: '~^[/.~]'}
    set: {HF_HUB_OFFLINE: 1}
  - summary: Run again with debug logging, to see the last step.
    set: {VLLM_LOGGING_LEVEL: DEBUG}
references:
  - https://docs.vllm.ai/en/latest/usage/troubleshooting/#enable-more-logging
examples:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (APIServer pid=1) INFO:     Application startup complete.
