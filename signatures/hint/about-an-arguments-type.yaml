id: about-an-arguments-type
title: An argument of `LLM` seems to be of the wrong type
role: hint
category: configuration
rank: 33
match:
  - exception: 'AttributeError|TypeError'
    message: '^''(?:str|int|float|bool|list|tuple|dict)'' object (?:has no attribute|is not)|^string indices must|not supported between instances of .{0,20}''str'''
    frame: 'vllm/entrypoints/llm\.py:'
    raised_in: 'vllm/(?:engine/arg_utils|entrypoints/|renderers/|inputs/|sampling_params|v1/engine/(?:input_)?processor)'
  - exception: 'AttributeError|TypeError'
    message: '''(?:Posix|Windows)Path'''
    frame: 'vllm/entrypoints/llm\.py:__init__'
details:
  - vLLM does not check the type of every argument, and fails where it first uses one.
fixes:
  - summary: Pass each path to `LLM(...)` as a string, with `str(path)`.
    when: {message: '~(?:Posix|Windows)Path'}
  - summary: Pass each `_config` argument to `LLM(...)` as a Python dictionary; JSON text is for the command line.
    when: {message: '~^.str. object has no attribute .(?:items|get|keys|copy|pop|update)\b', phase: configuring}
  - summary: Compare the type of each argument in your call with vLLM's documentation. Numbers that come from a file or the environment are text until you convert them.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/entrypoints/llm.py
examples:
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/entrypoints/llm.py", line 9, in __init__
        File "/venv/site-packages/vllm/engine/arg_utils.py", line 9, in create_engine_config
      AttributeError: 'str' object has no attribute 'get'
    says: [a Python dictionary, Compare the type]
    never_says: newest vLLM
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/entrypoints/llm.py", line 9, in __init__
        File "/venv/site-packages/vllm/transformers_utils/utils.py", line 9, in is_s3
      AttributeError: 'PosixPath' object has no attribute 'lower'
    says: '`str(path)`'
    never_says: newest vLLM
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/entrypoints/llm.py", line 9, in __init__
      File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 9, in init_device
    AttributeError: 'str' object has no attribute 'get'
