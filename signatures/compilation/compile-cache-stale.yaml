id: compile-cache-stale
title: A compiled graph from the cache does not fit this run
category: compilation
refines: torch-compile-failed
match:
  - message: 'Expected tensors only, but got|expected size \d+==\d+, stride|wrong number of dimensions'
    evidence: 'Directly load (?:AOT compilation|the compiled graph|the \d+-th graph)'
  - message: '(?:too many|not enough) values to unpack'
    frame: 'torch_compile_cache/|torchinductor_'
    statement: '^arg\d+_\d+, '
  - exception: 'AssertionError|AttributeError|IndexError|KeyError|TypeError|ValueError'
    raised_in: 'torch_compile_cache/|torchinductor_|vllm/compilation/(?:caching|piecewise_backend|compiler_interface)\.py'
    evidence: 'Directly load (?:AOT compilation|the compiled graph|the \d+-th graph)'
    phase: [profiling, capturing-graphs, warming-up]
explanation: vLLM reuses compiled code whose key matches, and the key misses some changes of model, options or packages. The code then gets other inputs than it was compiled for.
fixes:
  - summary: Delete the compile cache, which is under `VLLM_CACHE_ROOT` if you set that.
    steps: rm -rf "${VLLM_CACHE_ROOT:-$HOME/.cache/vllm}/torch_compile_cache"
  - summary: Do without the cache.
    set: {VLLM_DISABLE_COMPILE_CACHE: '1'}
    caveat: Every start then compiles the model again.
references:
  - https://github.com/vllm-project/vllm/issues/16150
  - https://github.com/vllm-project/vllm/issues/20479
  - https://github.com/ls1intum/edutelligence/issues/579
examples:
  - log: |
      INFO 03-04 10:00:00 [core.py:90] Directly load AOT compilation from path /cache/model
      AssertionError: Expected tensors only, but got: <class 'int'>
    says: 'torch_compile_cache'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/torch_compile_cache/0a1b/rank_0_0/inductor_cache/ab/cab.py", line 90, in call
        arg0_1, arg1_1, arg2_1 = args
    ValueError: too many values to unpack (expected 3)
  - |
    INFO 03-04 10:00:00 [core.py:90] Directly load AOT compilation from path /cache/model
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_model_runner.py", line 90, in profile_run
      File "/venv/site-packages/vllm/compilation/caching.py", line 90, in __call__
    AttributeError: 'NoneType' object has no attribute 'size'
near_misses:
  - "AssertionError: Expected tensors only, but got: <class 'int'>"
