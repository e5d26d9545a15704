id: in-the-configuration
title: vLLM refused the configuration
role: hint
category: configuration
rank: 40
match:
  - raised_in: 'vllm/(?:config(?:\.py|/)|engine/arg_utils|entrypoints/\S*cli_args|platforms/\w+\.py:check_and_update_config)'
    exception: 'ValueError|ValidationError|NotImplementedError|AssertionError|RuntimeError|ArgumentTypeError'
  - line: ': error: (?:argument|unrecognized|the following)'
  - exception: '\w*Error'
    statement: '^raise'
    phase: configuring
  - exception: 'ValueError|ValidationError|NotImplementedError'
    phase: configuring
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/engine/arg_utils.py
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/config/cache.py", line 9, in verify
    ValueError: an odd thing happened
  - |
    vllm serve: error: argument flux: an odd thing happened
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/entrypoints/launcher.py", line 9, in validate_api_server_args
        raise KeyError(
    KeyError: odd
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/engine/arg_utils.py", line 9, in create_engine_config
      File "/venv/site-packages/vllm/utils/flux.py", line 9, in read
    ValueError: odd
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/config/cache.py", line 9, in verify
    IndexError: an odd thing happened
