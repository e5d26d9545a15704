id: source-does-not-compile
title: The kernels' source does not compile with this toolchain
category: installation
match:
  message: '(?<![\w-])csrc/(?P<file>[\w./-]{1,200}\.(?:cu|cuh|cpp|hpp|h|hip))(?::\d+(?::\d+)?|\(\d+\)): error'
  not_message: 'flashinfer/'
explanation: The compiler rejects `{file}`. Usually the compiler, the CUDA or ROCm toolkit, or torch is not the version that this commit was written for.
details:
  - {text: "The missing names are OpenMP's, which Apple's Clang does not provide.", when: {whole_message: '~undeclared identifier .omp_'}}
fixes:
  - summary: Unless you are changing kernels, install a released wheel or image for your platform.
    unless: {whole_message: '~undeclared identifier .omp_'}
  - summary: Build a release tag in a clean checkout, with the compiler, toolkit and torch versions in its Dockerfile and requirements.
references:
  - https://github.com/vllm-project/vllm/issues/14034
examples:
  - '/srv/vllm/csrc/cache_kernels.cu(88): error: identifier "__nv_fp8_e4m3" is undefined'
near_misses:
  - '/srv/app/native/glue.cpp:12:3: error: expected expression'
