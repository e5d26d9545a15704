id: python-too-old
title: A package needs a newer Python
category: installation
refines: dependency-version-mismatch
match:
  - message: 'type ''array\.array'' is not subscriptable|''(?:type|ABCMeta)'' object is not subscriptable'
    unless: {raised_by: script}
  - message: 'unsupported operand type\(s\) for \|: ''(?:type|_GenericAlias|types\.GenericAlias|ABCMeta|torch\._C\._TensorMeta)'' and ''(?:NoneType|type)'''
    unless: {raised_by: script}
  - message: 'cannot import name ''\w+'' from ''(?:typing|enum|itertools)''|zip\(\) takes no keyword arguments|dataclass\(\) got an unexpected keyword argument ''(?:slots|kw_only)'''
    unless: {raised_by: script}
  - message: "'NoneType' object has no attribute 'start'"
    raised_in: '(?P<kernel_source>triton)/runtime/jit\.py'
explanation: The code uses a feature of the language that this interpreter does not have yet.
details:
  - {text: 'Annotations such as `array.array[int]` need Python 3.12.', when: {message: '~array\.array'}}
  - {text: Triton reads a kernel's source through Python; older interpreters cut it short at some decorators., when: {kernel_source: set}}
fixes:
  - summary: Take the FlashInfer patch release that also imports on older Pythons.
    when: {message: '~array\.array', raised_by: flashinfer}
    versions: '>=0.27.0,<0.29.0'
    steps: pip install --no-deps flashinfer-python==0.6.16.post4
    caveat: vLLM pins `post3`. If `flashinfer-cubin` or `flashinfer-jit-cache` is installed, it must change to the same version.
  - summary: Install vLLM in a new environment with Python 3.12.
    steps: uv venv --python 3.12 --seed vllm-env
references:
  - https://github.com/vllm-project/vllm/issues/5272
  - https://github.com/verl-project/verl-omni/pull/506
  - https://github.com/vllm-project/vllm/issues/49920
examples:
  - "TypeError: type 'array.array' is not subscriptable"
  - "TypeError: unsupported operand type(s) for |: 'type' and 'NoneType'"
  - |
    ImportError: cannot import name 'Self' from 'typing' (/usr/lib/python3.10/typing.py)
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/models/minimax_m3/common/ops/index_topk.py", line 50, in <module>
        File "/opt/venv/lib/python3.12/site-packages/triton/runtime/jit.py", line 50, in __init__
      AttributeError: 'NoneType' object has no attribute 'start'
    says: 'Python 3.12'
near_misses:
  - "TypeError: 'NoneType' object is not subscriptable"
