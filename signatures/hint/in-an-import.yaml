id: in-an-import
title: An import failed
role: hint
category: installation
rank: 20
match:
  - exception: 'ImportError|ModuleNotFoundError|PackageNotFoundError'
  - frame: '\n\S*(?:-packages|/vllm)/(?!\S*(?:entrypoints|benchmarks|examples|tests)/)\S+:<module>(?![\s\S]*vllm/(?:v1/)?engine/)'
    not_frame: 'vllm/envs\.py|transformers_modules/|pynvml|:_lazy_init|/_inductor/'
    unless: {raised_by: script, exception: [PermissionError, OSError, MemoryError]}
  - message: 'cannot open shared object|undefined symbol|error while loading shared libraries|No module named|Failed to import|[Pp]lease install|pip install|version `\w+_[\d.]+'' not found'
    not_message: 'does not recognize this architecture'
  - message: '(?:not|to|n.t) (?:load|open|find) .{0,40}\.so\b'
fixes:
  - summary: Look for packages whose versions clash, and try a fresh virtual environment with only vLLM in it.
    steps: pip check
references:
  - https://github.com/vllm-project/vllm/issues/9100
examples:
  - |
    ImportError: the package acme is broken
  - |
    Traceback (most recent call last):
      File "./serve.py", line 9, in <module>
      File "/venv/site-packages/acme/flux.py", line 9, in <module>
    TypeError: an odd thing happened
  - |
    OSError: libflux.so: cannot open shared object file
  - |
    OSError: Unable to load libflux.so.9
near_misses:
  - |
    OSError: cannot open shared memory
