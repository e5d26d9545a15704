id: in-a-build
title: Building or installing failed
role: hint
category: installation
rank: 10
match:
  - phase: installing
  - message: '(?:\.(?:cu|cuh|cpp|cc|c|h|hpp|hip)[:(]\d[\d:)]{0,20} (?:fatal )?error|cc1\w*:|CMake Error|^(?:nvcc|ptxas|nvlink)\b|ld: )'
    not_frame: '/jit/|/_inductor/|/triton/|cpp_extension'
    unless: {phase: [profiling, capturing-graphs, warming-up, serving, building-model, loading-weights]}
fixes:
  - summary: Install the development package that has that header, or add its folder to `CPATH`.
    when: {message: '~\.h(?:pp)?: No such file'}
  - summary: See above which package was being built. Use its released wheel or image, if your platform has one; else build with the compiler and toolkit that its instructions name.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/envs.py
examples:
  - |
    Traceback (most recent call last):
      File "./setup.py", line 9, in <module>
    OSError: an odd thing happened
  - |
    csrc/cache.cpp:12:3: error: expected expression
  - log: |
      csrc/cache.cpp:12:3: fatal error: flux.h: No such file or directory
    says: "CPATH"
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/flashinfer/jit/core.py", line 9, in build
    RuntimeError: CMake Error in a flux kernel
