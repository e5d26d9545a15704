id: scheduler-lost-request
title: The scheduler and the workers disagree about a request
category: internal
last_resort: true
match:
  - exception: KeyError
    statement: 'req_id_to_index\[|self\.requests\[req_id\]'
    raised_in: 'vllm/v1/(?:core|worker)/'
explanation: One side looked up a request that the other had dropped. A worker's failure does that, as does a race with an aborted request under asynchronous scheduling, speculative decoding or a KV connector.
fixes:
  - summary: Look in the workers' logs for an earlier error, such as running out of memory.
    when: {statement: '~model_runner_output'}
    basis: test
  - summary: Turn off asynchronous scheduling, to see whether the fault is in it.
    versions: '>=0.14.0'
    set: {--async-scheduling: false}
    basis: test
  - summary: Turn off asynchronous scheduling, to see whether the fault is in it.
    when: {--async-scheduling: set}
    set: {--async-scheduling: false}
    basis: test
  - summary: Run without the KV connector, to see whether the fault is in it.
    when: {--kv-transfer-config: set}
    remove: --kv-transfer-config
    basis: test
  # Later releases make each id unique by themselves.
  - summary: Never reuse a request's id, even after it was cancelled.
    versions: '<0.14.0'
  - summary: If no earlier error shows, report it to vLLM with your options and the lines before the traceback.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/42157
  - https://github.com/vllm-project/vllm/issues/42760
  - https://github.com/vllm-project/vllm/pull/53799
  - https://github.com/vllm-project/vllm/pull/42523
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/core/sched/scheduler.py", line 90, in _update_after_schedule
          request = self.requests[req_id]
      KeyError: 'chatcmpl-12'
    says: --no-async-scheduling
    never_says: Never reuse
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/core/sched/scheduler.py", line 90, in schedule
        size = self.sizes[name]
    KeyError: 'image'
