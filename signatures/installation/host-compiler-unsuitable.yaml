id: host-compiler-unsuitable
title: The C++ compiler's version does not suit this build
category: installation
confidence: high
refines: [source-does-not-compile, jit-build-failed]
match:
  - message: '^CMake Error'
    stated_by: 'GCC >= [\d.]+ is required to build|requires gcc/g\+\+ >= \d'
  - message: 'invalid feature modifier.{0,30} in .-march|(?:unrecognized command-line|unrecognized command line) option .-(?:mavx|mamx|std=(?:c|gnu)\+\+)|error: bad value.{0,40} for .-march=. switch'
  - message: 'unsupported GNU version|too old version of GCC|GCC >= [\d.]+ is required to build|requires gcc/g\+\+ >= \d'
explanation: It is too old for the flags and language features that the source uses, or newer than this CUDA toolkit accepts.
fixes:
  - summary: Install a GCC of the version that the message allows, and select it with `CC`, `CXX`, `CUDAHOSTCXX` and `NVCC_CCBIN`.
    when: {whole_message: '~GNU version|>= \d|^CMake'}
  - summary: Build with GCC 12 or later, selected with `CC` and `CXX`.
    unless: {whole_message: '~GNU version|>= \d|^CMake'}
    steps: g++ --version
  - summary: Delete `build/` before you try again, because CMake remembers the compiler.
    unless: {raised_by: [flashinfer, tilelang, aiter]}
references:
  - https://github.com/vllm-project/vllm/issues/17906
  - https://github.com/vllm-project/vllm/blob/v0.35.0/cmake/cpu_extension.cmake
examples:
  - "c++: error: unrecognized command-line option '-mavx512bf16'"
  - '/usr/local/cuda/include/crt/host_config.h:143:2: error: #error -- unsupported GNU version! gcc versions later than 13 are not supported!'
  - |
    CMake Error at CMakeLists.txt:90 (message):
      X86 backend requires gcc/g++ >= 12.3
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/flashinfer/sampling.py", line 50, in get_sampling_module
        File "/opt/venv/lib/python3.12/site-packages/flashinfer/jit/cpp_ext.py", line 50, in run_ninja
      RuntimeError: Ninja build failed. Ninja output:
      /usr/local/cuda/include/crt/host_config.h:143:2: error: #error -- unsupported GNU version! gcc versions later than 14 are not supported!
    says: 'NVCC_CCBIN'
    never_says: 'GCC 12 or later'
near_misses:
  - "c++: error: unrecognized command-line option '-Wfoo'"
