id: compile-cache-corrupt
title: The compile cache is damaged or stale
category: compilation
refines: torch-compile-failed
match:
  - message: 'failed to get the hash of the compiled graph|corrupted compilation artifact|Inductor cache lookup failed|Bytes object is corrupted, checksum does not match'
  - exception: 'UnpicklingError|JSONDecodeError|EOFError|SyntaxError|UnicodeDecodeError'
    frame: 'torch/_inductor/(?:codecache|standalone_compile|remote_cache|runtime/\w*cache)\.py|autograd_cache\.py|torch/compiler/_cache\.py|vllm/compilation/\w+\.py:(?:load|initialize_cache)'
  - exception: 'UnpicklingError|JSONDecodeError|EOFError|SyntaxError|UnicodeDecodeError'
    frame: 'triton/compiler/compiler\.py:(?:compile|__init__)|triton/runtime/cache\.py'
  - message: '(?:No such file or directory|Stale file handle|File exists|Directory not empty): ''[^'']{0,300}(?:torch_compile_cache|torchinductor_)'
  - message: 'Stale file handle|Text file busy'
    frame: 'torch/_inductor/|vllm/compilation/'
explanation: >-
  vLLM tried to use compiled code from disk, and it was incomplete. An earlier compilation was interrupted, or several
  instances write to one cache at once, as on a shared home directory.
fixes:
  - summary: Stop the other instances, and delete the caches.
    steps: rm -rf ~/.cache/vllm/torch_compile_cache /tmp/torchinductor_"$USER" ~/.triton/cache
  - summary: Give each instance a cache of its own on local disk.
    steps: export VLLM_CACHE_ROOT="$(mktemp -d)"
  - summary: Do without the cache.
    set: {VLLM_DISABLE_COMPILE_CACHE: '1'}
    caveat: Every start then compiles the model again.
references:
  - https://github.com/vllm-project/vllm/issues/31199
  - https://github.com/vllm-project/vllm/pull/18956
examples:
  - 'AssertionError: failed to get the hash of the compiled graph'
  - |
    Traceback (most recent call last):
      File "/opt/env/lib/python3.12/site-packages/torch/_inductor/codecache.py", line 1200, in _lookup_graph
        graph = pickle.loads(content)
    _pickle.UnpicklingError: pickle data was truncated
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/triton/compiler/compiler.py", line 90, in __init__
        metadata = json.loads(metadata_path.read_text())
    json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)
  - "FileNotFoundError: [Errno 2] No such file or directory: '/home/ada/.cache/vllm/torch_compile_cache/0a1b/rank_0_0/inductor_cache/fxgraph'"
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/torch/_inductor/codecache.py", line 90, in load
    OSError: [Errno 116] Stale file handle
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/torch/_inductor/codecache.py", line 90, in load
    KeyError: 'graph'
