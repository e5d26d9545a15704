id: kernel-cache-race
title: Processes collided in the cache of DeepGEMM's or DeepEP's kernels
category: compilation
refines: [jit-build-failed, deepgemm-check-failed]
match:
  message: 'jit/compiler\.hpp:\d+\)?:? .?runtime != nullptr'
explanation: Several ranks compiled the same kernel, and one could not read back the copy that won. Network file systems make that much more likely, and an interrupted build leaves the same gap.
fixes:
  - summary: Keep the cache in a new folder on local disk, on each node.
    steps: export DG_JIT_CACHE_DIR="$(mktemp -d)" EP_JIT_CACHE_DIR="$(mktemp -d)"
  - summary: Start again; kernels that are already cached are not written twice.
references:
  - https://github.com/deepseek-ai/DeepGEMM/issues/301
  - https://github.com/deepseek-ai/DeepEP/issues/683
examples:
  - log: |
      RuntimeError: Assertion error (csrc/jit/compiler.hpp:150): runtime != nullptr
    says: 'DG_JIT_CACHE_DIR'
    never_says: 'CUDA_HOME'
near_misses:
  - |
    RuntimeError: Assertion error (csrc/jit/handle.hpp:40): runtime != nullptr
