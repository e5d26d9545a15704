id: kv-connector-out-of-step
title: The KV connector and the scheduler disagree about a request
category: internal
refines: scheduler-lost-request
match:
  - exception: 'AssertionError|KeyError'
    raised_in: ':_update_(?:from_kv_xfer_finished|waiting_for_remote_kv|requests_with_invalid_blocks)$'
  - message: 'Counters can only be incremented by non-negative amounts'
    frame: 'vllm/v1/metrics/'
explanation: Transfers finish some steps after they start. A connector that reports one twice or after its request was cancelled, or that miscounts its tokens, trips a check that stops the engine.
fixes:
  - summary: Turn off the statistics, whose counter refuses the wrong number.
    when: {message: '~Counters'}
    set: {--disable-log-stats: true}
    caveat: The server then exports no engine metrics.
  - summary: Use a single connector for loading; two can each report the same request.
    when: {--kv-transfer-config: '~MultiConnector'}
  - summary: Upgrade the connector's package, such as LMCache, together with vLLM.
    basis: test
  - summary: Run without the KV connector.
    when: {--kv-transfer-config: set}
    remove: --kv-transfer-config
references:
  - https://github.com/vllm-project/vllm/issues/43226
  - https://github.com/vllm-project/vllm/issues/51786
  - https://github.com/vllm-project/vllm/pull/43517
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/core/sched/scheduler.py", line 90, in _update_from_kv_xfer_finished
        assert req_id in self.requests
    AssertionError
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/metrics/loggers.py", line 90, in record
        File "/venv/site-packages/prometheus_client/metrics.py", line 90, in inc
      ValueError: Counters can only be incremented by non-negative amounts.
    says: '--disable-log-stats'
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/acme/metrics.py", line 90, in record
    ValueError: Counters can only be incremented by non-negative amounts.
