id: in-an-import
title: An import failed
role: hint
category: installation
rank: 20
match:
  - exception: ModuleNotFoundError
    message: '^No module named ''(?!vllm[.'']|transformers_modules)(?P<module>\w+)''$'
  - exception: 'ImportError|ModuleNotFoundError|PackageNotFoundError'
  - frame: '\n\S*(?:-packages|/vllm)/(?!\S*(?:entrypoints|benchmarks|examples|tests)/)\S+:<module>(?![\s\S]*vllm/(?:v1/)?engine/)'
    # `python -m` runs a module's code, which is no import unless a second module follows.
    not_frame: ':_run_code\n\S+:<module>(?![\s\S]*:<module>)(?=\n\S+:main\b)|vllm/envs\.py|transformers_modules/|pynvml|:_lazy_init|/_inductor/'
    unless: {raised_by: script, exception: [PermissionError, OSError, MemoryError]}
  - message: 'cannot open shared object|undefined symbol|error while loading shared libraries|No module named|Failed to import|[Pp]lease install|pip install|version `\w+_[\d.]+'' not found'
    not_message: 'does not recognize this architecture'
  - message: '(?:not|to|n.t) (?:load|open|find) .{0,40}\.so\b'
fixes:
  - summary: Install the package that provides `{module}` in the environment that runs vLLM.
  - summary: If that library is installed, add its folder to `LD_LIBRARY_PATH`; else install it.
    when: {message: '~cannot open shared object|error while loading shared|(?:load|open|find) .{0,40}\.so\b'}
    unless: {message: '~^/\S+: cannot open shared object'}
  # The loader does not search for a library that is given by its whole path.
  - summary: That file is built on first use, and its build did not finish. Delete its folder, check that the compilers work, and start again.
    when: {message: '~^/\S*cache\S+: cannot open shared object'}
  - summary: Rebuild or remove the package that holds that file, as it was built against other libraries than those installed.
    when: {message: '~undefined symbol'}
  - summary: Use a newer system or container image, or a build made for this one.
    when: {message: '~version .\w+_[\d.]+. not found'}
  # pip knows only what packages declare: not the system's libraries, the user's files, or what is optional.
  - summary: Look for packages whose versions clash, and try a fresh virtual environment with only vLLM in it.
    unless:
      module: set
      raised_by: script
      platform: [xpu, hpu, tpu, neuron, ascend, rocm, cpu]
      message: '~shared object|shared libraries|\.so\b|version .\w+_[\d.]+. not found|named .(?:vllm.$|transformers_modules)'
    steps: pip check
  - summary: Look for packages whose versions clash, and compare torch and the device's libraries with those that vLLM's instructions for {platform} name for your release.
    when: {platform: [xpu, hpu, tpu, neuron, ascend, rocm, cpu]}
    unless:
      module: set
      raised_by: script
      message: '~shared object|shared libraries|\.so\b|version .\w+_[\d.]+. not found|named .(?:vllm.$|transformers_modules)'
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
  - log: |
      ModuleNotFoundError: No module named 'acme'
    says: "provides `acme`"
    never_says: "pip check"
  - log: |
      ImportError: /venv/acme.so: undefined symbol: flux
    says: "Rebuild or remove"
    never_says: "pip check"
  - log: |
      ImportError: /lib/libflux.so.6: version `FLUX_2.1' not found
    says: "newer system"
    never_says: "pip check"
  - log: |
      OSError: /root/.cache/acme/flux.so: cannot open shared object file: No such file or directory
    says: "Delete its folder"
    never_says: LD_LIBRARY_PATH
  - log: |
      INFO 03-04 10:00:00 [__init__.py:9] Automatically detected platform rocm.
      ImportError: the package acme is broken
    says: instructions for rocm
    never_says: fresh
near_misses:
  - |
    OSError: cannot open shared memory
  - |
    Traceback (most recent call last):
      File "<frozen runpy>", line 88, in _run_code
      File "/venv/site-packages/vllm/flux.py", line 9, in <module>
      File "/venv/site-packages/vllm/flux.py", line 5, in main
    FileNotFoundError: no gates in /data
