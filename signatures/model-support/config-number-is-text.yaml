id: config-number-is-text
title: A number in the model's configuration is text
category: model-support
match:
  exception: TypeError
  message: '(?:not supported between instances of|unsupported operand type\(s\) for [^:]{1,12}:) (?:''str'' and ''(?:int|float)''|''(?:int|float)'' and ''str'')'
  raised_in: 'vllm/model_executor/layers/rotary_embedding|transformers/modeling_rope_utils\.py|vllm/config\S*:_get_and_verify_max_len'
  unless: {phase: serving}
explanation: The code that reads the model's positions and RoPE settings met a string where it computes with a number.
fixes:
  - summary: Take the quotes off the numbers in `config.json`, or in an option that overrides it, above all those in `rope_scaling` or `rope_parameters`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/model_executor/layers/rotary_embedding/__init__.py
examples:
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/layers/rotary_embedding/common.py", line 9, in scale
      TypeError: unsupported operand type(s) for /: 'float' and 'str'
    says: Take the quotes off
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/core/sched/scheduler.py", line 9, in schedule
    TypeError: '<' not supported between instances of 'str' and 'int'
