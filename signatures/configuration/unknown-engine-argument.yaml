id: unknown-engine-argument
title: The engine has no argument `{keyword}`
category: configuration
confidence: high
match:
  - message: '\b(?:Async)?EngineArgs\.__init__\(\) got an unexpected keyword argument ''(?P<keyword>[\w-]+)'''
  - message: '^__init__\(\) got an unexpected keyword argument ''(?P<keyword>\w+)'''
    statement: 'EngineArgs\('
compute: unrecognized_keyword
explanation: '`LLM(...)` hands its keyword arguments to `EngineArgs`, which lacks this one in the installed release.'
details:
  - '`{keyword}` {keyword_reason}.'
fixes:
  - summary: Take `{keyword}` out of this call, and pass `SamplingParams({sampling_field}=...)` to `generate()` or `chat()`.
  - summary: 'Use `{keyword_successor}` in place of `{keyword}`: write {keyword_forms}.'
  - summary: Use `{keyword_successor}` in place of `{keyword}`.
    unless: {keyword_forms: set}
  - summary: Upgrade to vLLM {keyword_release} or later.
  - summary: Remove `{keyword}` from the call.
    unless: {keyword_successor: set, sampling_field: set}
  - summary: If a library makes the call, install the vLLM release that it asks for, or upgrade the library.
    unless: {sampling_field: set, called_by: script}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/engine/arg_utils.py
examples:
  - log: |
      TypeError: EngineArgs.__init__() got an unexpected keyword argument 'task'
    says: [removed in vLLM 0.13.0, Use `runner`, "runner='pooling', convert='embed' for 'embed'"]
  - log: |
      TypeError: AsyncEngineArgs.__init__() got an unexpected keyword argument 'disable_log_requests'
    says: removed in vLLM 0.10.1
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/entrypoints/llm.py", line 90, in __init__
        engine_args = EngineArgs(
    TypeError: __init__() got an unexpected keyword argument 'context_length'
  - log: |
      TypeError: EngineArgs.__init__() got an unexpected keyword argument 'max_new_tokens'
    says: 'SamplingParams(max_tokens=...)'
    never_says: ['Remove', 'a library']
  - log: |
      Traceback (most recent call last):
        File "/srv/run.py", line 3, in <module>
        File "/venv/site-packages/vllm/entrypoints/llm.py", line 90, in __init__
      TypeError: EngineArgs.__init__() got an unexpected keyword argument 'tensor_parallel'
    says: Use `tensor_parallel_size`
    never_says: a library
near_misses:
  - |
    TypeError: TrainingArguments.__init__() got an unexpected keyword argument 'task'
