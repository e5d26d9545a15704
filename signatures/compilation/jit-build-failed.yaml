id: jit-build-failed
title: A kernel library failed to compile its kernels at run time
category: compilation
refines: [child-command-failed, deepgemm-check-failed]
last_resort: true
match:
  - message: '^Ninja build failed|^Error building extension'
    frame: '(?P<library>flashinfer|aiter|xgrammar)/'
  - message: '(?P<library>flashinfer)/\S{1,300}\.(?:cu|cuh|h|hpp|inc)(?::\d+(?::\d+)?|\(\d+\)): error'
  - message: 'NVCC compilation failed|Assertion error \(\S{0,200}jit/compiler\.hpp'
    unless: {raised_by: flashinfer}
  - message: '\[(?P<library>aiter)\] build \[\w+\] .{0,300}failed'
explanation: >-
  FlashInfer, DeepGEMM and AITER compile kernels on first use, with the machine's own toolkit. The toolkit is usually
  incomplete or older than the one that built torch, or the cache holds a failed build.
fixes:
  - summary: Point `CUDA_HOME` at a whole CUDA toolkit of torch's CUDA version.
    unless: {library: aiter}
    steps: nvcc --version; python -c 'import torch; print(torch.version.cuda)'
  - summary: Sample without FlashInfer.
    when: {library: flashinfer, whole_message: '~sampling'}
    set: {VLLM_USE_FLASHINFER_SAMPLER: '0'}
  - summary: Use vLLM's built-in FP8 kernels instead of DeepGEMM.
    when: {library: unset}
    set: {VLLM_USE_DEEP_GEMM: '0'}
    caveat: They can be slower, and sparse-attention models need DeepGEMM regardless.
  - summary: Use vLLM's built-in ROCm kernels instead of AITER.
    when: {library: aiter}
    set: {VLLM_ROCM_USE_AITER: '0'}
  - summary: Clear FlashInfer's cache.
    when: {library: flashinfer}
    steps: rm -rf ~/.cache/flashinfer
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/36077
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/utils/deep_gemm.py
examples:
  - log: |
      Traceback (most recent call last):
        File "/opt/env/lib/python3.12/site-packages/flashinfer/jit/cpp_ext.py", line 300, in run_ninja
          raise RuntimeError(msg) from e
      RuntimeError: Ninja build failed.
    says: .cache/flashinfer
    never_says: VLLM_USE_DEEP_GEMM
  - log: 'RuntimeError: Assertion error (csrc/jit/compiler.hpp:180): false and "NVCC compilation failed"'
    says: VLLM_USE_DEEP_GEMM
  - 'RuntimeError: /venv/site-packages/flashinfer/data/include/flashinfer/math.cuh:19:10: error: expected a declaration'
  - log: 'RuntimeError: [aiter] build [module_quant] under /venv/site-packages/aiter/jit/build/module_quant/build failed !!!!!!'
    says: 'VLLM_ROCM_USE_AITER=0'
    never_says: 'Point `CUDA_HOME`'
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/acme_ops/build.py", line 90, in load
    RuntimeError: Ninja build failed.
