id: build-out-of-memory
title: The compiler was killed, most likely for lack of RAM
category: host-resources
refines: [killed, jit-build-failed]
match:
  - message: '^Killed$'
    evidence: '^\s*FAILED: .{0,400}\.o\b'
  - line: 'Killed signal terminated program (?:cc1plus|cicc)|internal compiler error: Killed|nvcc error +: .\w+. died due to signal 9'
  - line: 'cc1plus: out of memory|virtual memory exhausted: Cannot allocate|^\s*FAILED: \[code=137\]'
  - message: 'FAILED: \[code=137\]|FAILED: .{1,2000} Killed ninja: build stopped'
explanation: A build, also the one that FlashInfer runs at start-up, starts a compiler for every CPU core, and one CUDA file can take several GiB.
fixes:
  - summary: Compile fewer files at once, and run the same command again.
    set: {MAX_JOBS: 2, NVCC_THREADS: 1}
    caveat: The build takes longer.
  - summary: Install `flashinfer-jit-cache` for your FlashInfer and CUDA versions, which holds most kernels compiled already.
    when: {raised_by: flashinfer}
  - summary: Give the machine, container or WSL more RAM.
references:
  - https://github.com/vllm-project/vllm/issues/3180
  - https://github.com/flashinfer-ai/flashinfer/issues/3634
examples:
  - |
    FAILED: CMakeFiles/_C.dir/csrc/cache_kernels.cu.o
    Killed
    ninja: build stopped: subcommand failed.
  - 'c++: fatal error: Killed signal terminated program cc1plus'
  - 'FAILED: [code=137] CMakeFiles/_C.dir/csrc/cache_kernels.cu.o'
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/flashinfer/jit/cpp_ext.py", line 90, in run_ninja
      RuntimeError: Ninja build failed. Ninja output:
      FAILED: [code=137] fused_moe/gemm.cuda.o
      Killed
      ninja: build stopped: subcommand failed.
    says: ['MAX_JOBS=2', 'flashinfer-jit-cache']
    never_says: 'CUDA_HOME'
near_misses:
  - './serve.sh: line 3:  4242 Killed                  vllm serve acme/small'
