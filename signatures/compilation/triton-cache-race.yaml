id: triton-cache-race
title: Processes collided in Triton's kernel cache
category: compilation
confidence: medium
refines: [torch-compile-failed, compile-cache-corrupt]
match:
  - message: '(?:No such file or directory|Stale file handle|File exists|Directory not empty|Device or resource busy): ''[^'']{0,300}\.triton/'
  - message: '\.triton/cache/\S{1,200}\.so: (?:cannot open shared object|file too short|invalid ELF)'
  - message: 'No such file or directory|Stale file handle'
    raised_in: 'triton/runtime/cache\.py:'
explanation: Several workers compiled the same kernel into one folder, and one lost a file to another. Network file systems make that much more likely.
fixes:
  - summary: Upgrade to a vLLM that keeps its workers' files apart.
    when: {vllm_version: set}
    upgrade_to: 0.5.2
  - summary: Keep the cache in a new folder on local disk, on each node.
    steps: export TRITON_CACHE_DIR="$(mktemp -d)"
  - summary: Start again; kernels that are already cached are not written twice.
references:
  - https://github.com/vllm-project/vllm/issues/6276
examples:
  - "FileNotFoundError: [Errno 2] No such file or directory: '/home/ada/.triton/cache/0a1b/_fwd_kernel.cubin.tmp.pid_41_77'"
  - 'ImportError: /home/ada/.triton/cache/0a1b/cuda_utils.so: file too short'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/triton/runtime/cache.py", line 90, in put
        os.replace(temp_path, filepath)
    FileNotFoundError: [Errno 2] No such file or directory: '/scratch/kernels/0a1b/add.json.tmp'
near_misses:
  - "FileNotFoundError: [Errno 2] No such file or directory: '/models/triton/config.json'"
