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
  - summary: Install a GCC of the version that the message allows, and select it with `CC`, `CXX` and `CUDAHOSTCXX`.
    when: {message: '~GNU version|>= \d|^CMake'}
  - summary: Build with GCC 12 or later, selected with `CC` and `CXX`.
    unless: {message: '~GNU version|>= \d|^CMake'}
    steps: g++ --version
  - summary: Delete `build/` before you try again, because CMake remembers the compiler.
references:
  - https://github.com/vllm-project/vllm/issues/17906
  - https://github.com/vllm-project/vllm/blob/v0.35.0/cmake/cpu_extension.cmake
examples:
  - "c++: error: unrecognized command-line option '-mavx512bf16'"
  - '/usr/local/cuda/include/crt/host_config.h:143:2: error: #error -- unsupported GNU version! gcc versions later than 13 are not supported!'
  - |
    CMake Error at CMakeLists.txt:90 (message):
      X86 backend requires gcc/g++ >= 12.3
near_misses:
  - "c++: error: unrecognized command-line option '-Wfoo'"
