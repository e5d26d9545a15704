id: build-out-of-memory
title: The compiler was killed, most likely for lack of RAM
category: host-resources
refines: killed
match:
  - message: '^Killed$'
    evidence: '^\s*FAILED: .{0,400}\.o\b'
  - line: 'Killed signal terminated program (?:cc1plus|cicc)|internal compiler error: Killed|nvcc error +: .\w+. died due to signal 9'
  - line: 'cc1plus: out of memory|virtual memory exhausted: Cannot allocate|^\s*FAILED: \[code=137\]'
explanation: The build starts a compiler for every CPU core, and one CUDA file can take several GiB.
fixes:
  - summary: Compile fewer files at once, and run the same command again.
    steps: export MAX_JOBS=2 NVCC_THREADS=1
    caveat: The build takes longer.
  - summary: Give the machine, container or WSL more RAM.
references:
  - https://github.com/vllm-project/vllm/issues/3180
examples:
  - |
    FAILED: CMakeFiles/_C.dir/csrc/cache_kernels.cu.o
    Killed
    ninja: build stopped: subcommand failed.
  - 'c++: fatal error: Killed signal terminated program cc1plus'
  - 'FAILED: [code=137] CMakeFiles/_C.dir/csrc/cache_kernels.cu.o'
near_misses:
  - './serve.sh: line 3:  4242 Killed                  vllm serve acme/small'
