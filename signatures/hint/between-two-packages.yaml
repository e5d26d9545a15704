id: between-two-packages
title: Two packages disagree about an interface
role: hint
category: installation
rank: 21
match:
  - exception: TypeError
    message: 'unexpected keyword argument|positional arguments? but|missing \d+ required|incompatible function arguments|Mismatched number of arguments'
    frame: '-packages/'
    unless: {raised_by: [vllm, script, remote-code]}
  - exception: AttributeError
    message: '^module ''(?!vllm)[\w.]+'' has no attribute|Tokenizer\w*''? (?:object )?has no attribute'
    # It is vLLM's own class, which no release of transformers takes for one of its tokenizers.
    not_message: MistralTokenizer
    unless: {raised_by: [script, remote-code]}
  - exception: AttributeError
    not_message: NoneType
    raised_in: '-packages/(?:vllm_\w+|tpu_inference|lmcache|fastapi|starlette|prometheus_\w+|flashinfer|cutlass|quack|triton\w*|xgrammar|compressed_tensors)/'
explanation: Such an error mostly comes of two packages whose versions do not fit each other.
fixes:
  - summary: Look for packages whose versions clash, and try a fresh virtual environment with only vLLM in it.
    unless: {platform: [xpu, hpu, tpu, neuron, ascend, rocm, cpu]}
    steps: pip check
  # There, `pip install vllm` brings the CUDA build.
  - summary: Look for packages whose versions clash, and compare torch and the device's libraries with those that vLLM's instructions for {platform} name for your release.
    when: {platform: [xpu, hpu, tpu, neuron, ascend, rocm, cpu]}
    steps: pip check
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/requirements/common.txt
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/acme/flux.py", line 9, in run
    TypeError: flux() got an unexpected keyword argument 'odd'
  - |
    AttributeError: module 'acme' has no attribute 'flux'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/starlette/routing.py", line 9, in match
    AttributeError: 'Route' object has no attribute 'flux'
  - log: |
      INFO 03-04 10:00:00 [__init__.py:9] Automatically detected platform xpu.
      AttributeError: module 'acme' has no attribute 'flux'
    says: instructions for xpu
    never_says: fresh
near_misses:
  - |
    AttributeError: 'MistralTokenizer' object has no attribute 'flux'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/core/flux.py", line 9, in run
    TypeError: flux() got an unexpected keyword argument 'odd'
