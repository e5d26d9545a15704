id: in-remote-code
title: The model's own code failed
role: hint
category: model-support
rank: 34
match:
  raised_in: 'transformers_modules/'
fixes:
  - summary: Use the transformers version that the model's card or `config.json` names, or a newer revision of the model.
references:
  - https://github.com/vllm-project/vllm/issues/12820
examples:
  - |
    Traceback (most recent call last):
      File "/cache/transformers_modules/acme/modeling.py", line 9, in forward
    KeyError: 'odd'
near_misses:
  - |
    Traceback (most recent call last):
      File "/cache/transformers_modules/acme/modeling.py", line 9, in forward
      File "/venv/site-packages/acme/flux.py", line 9, in run
    KeyError: 'odd'
