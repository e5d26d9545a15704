id: vllm-shadowed
title: A file or folder named `vllm` hides the installed package
category: installation
confidence: high
refines: vllm-api-moved
match:
  - message: 'cannot import name ''\w+'' from (?:partially initialized module )?''vllm'' (?:\(most likely due to a circular import\) )?\((?:unknown location|[^()]{0,300}vllm\.py)\)'
  - message: '\(consider renaming ''[^'']{0,300}vllm\.py'''
  - message: '''vllm'' is not a package'
explanation: Python looks in the script's folder first, and found a `vllm.py`, or a `vllm` folder such as a clone of the repository.
fixes:
  - summary: Rename that file or folder, or move your script and run it from another directory.
    steps: python -c 'import importlib.util as u; print(u.find_spec("vllm"))'
references:
  - https://github.com/vllm-project/vllm/issues/475
  - https://github.com/vllm-project/vllm-ascend/issues/527
examples:
  - "ImportError: cannot import name 'LLM' from 'vllm' (unknown location)"
  - "ImportError: cannot import name 'LLM' from partially initialized module 'vllm' (most likely due to a circular import) (/srv/app/vllm.py)"
  - |
    ModuleNotFoundError: No module named 'vllm.engine'; 'vllm' is not a package
  - |
    ImportError: cannot import name 'LLM' from 'vllm' (consider renaming '/srv/app/vllm.py' if it has the same name as a library you intended to import)
near_misses:
  - "ImportError: cannot import name 'PoolingParams' from 'vllm' (/opt/env/lib/python3.12/site-packages/vllm/__init__.py)"
