id: async-scheduler-miscount
title: Asynchronous scheduling lost count of a request's pending tokens
category: internal
match:
  exception: AssertionError
  statement: 'num_output_placeholders'
explanation: The scheduler plans a step before the last one's output is in, and its count of the tokens still to come went wrong. That is a bug in vLLM, seen with streamed input and with a cancelled request's id being used again.
fixes:
  - summary: Turn off asynchronous scheduling.
    set: {--async-scheduling: false}
    caveat: Throughput drops a little.
  - summary: Never reuse a request's id, even after it was cancelled.
    versions: '<0.14.0'
references:
  - https://github.com/vllm-project/vllm/issues/30142
  - https://github.com/vllm-project/vllm/issues/35755
  - https://github.com/vllm-project/vllm/pull/42523
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/core/sched/async_scheduler.py", line 90, in _update_request_with_output
        assert request.num_output_placeholders >= 0
    AssertionError
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/core/sched/async_scheduler.py", line 90, in _update_after_schedule
        request.num_output_placeholders += 1
    AttributeError: 'NoneType' object has no attribute 'num_output_placeholders'
