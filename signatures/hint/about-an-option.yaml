id: about-an-option
title: The message is about an option
role: hint
category: configuration
rank: 37
match:
  - message: '(?<![\w-])--[a-z]+-[a-z]|\bVLLM_[A-Z]'
    exception: 'ValueError|ValidationError|NotImplementedError|AssertionError|RuntimeError|TypeError|KeyError'
    not_message: '^Command |(?i:report|file an issue)'
  - exception: TypeError
    message: '(?i)unexpected keyword argument'
    frame: 'vllm/entrypoints/llm\.py:__init__\Z'
  - exception: TypeError
    message: '^Unexpected keyword argument'
  - raised_in: 'vllm/envs\.py|-packages/(?:yaml/|uvicorn/config\.py)'
  # These read nothing but what the user gave, however badly they fail.
  - frame: ':(?:load_config_file|_configure_vllm_root_logger|create_ssl_context|create_server_socket)$'
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/engine/arg_utils.py
examples:
  - |
    RuntimeError: flux needs --enable-flux
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/entrypoints/llm.py", line 9, in __init__
    TypeError: EngineArgs.__init__() got an unexpected keyword argument 'flux'
  - |
    TypeError: Unexpected keyword argument 'flux'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/envs.py", line 9, in get_flux
    ValueError: an odd thing happened
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/utils/argparse_utils.py", line 9, in load_config_file
    AttributeError: an odd thing happened
near_misses:
  - |
    TypeError: flux() got an unexpected keyword argument 'odd'
