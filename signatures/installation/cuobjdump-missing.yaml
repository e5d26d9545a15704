id: cuobjdump-missing
title: DeepGEMM could not inspect the kernel that it compiled
category: installation
refines: [deepgemm-check-failed, jit-build-failed]
match:
  message: 'jit/kernel_runtime\.hpp:\d+\)?:? .?exit_code == 0'
explanation: It runs the toolkit's `cuobjdump` on each kernel, and images that install only `nvcc` lack that program.
fixes:
  - summary: Install `cuobjdump` beside `nvcc`; NVIDIA's package is `cuda-cuobjdump`, with the CUDA version after it.
    steps: ls "${CUDA_HOME:-/usr/local/cuda}"/bin/cuobjdump
  - summary: Use vLLM's other FP8 kernels.
    set: {VLLM_USE_DEEP_GEMM: 0}
    caveat: They can be slower, and sparse-attention models need DeepGEMM regardless.
references:
  - https://github.com/llm-d/llm-d/issues/1269
  - https://github.com/llm-d/llm-d/pull/1386
examples:
  - log: |
      RuntimeError: Assertion error (csrc/jit/kernel_runtime.hpp:45): exit_code == 0
    says: 'cuda-cuobjdump'
near_misses:
  - |
    RuntimeError: Assertion error (csrc/jit/kernel_runtime.hpp:60): symbol_names.size() == 1
