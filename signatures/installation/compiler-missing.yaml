id: compiler-missing
title: No C or C++ compiler was found
category: installation
confidence: high
refines: torch-compile-failed
match:
  - message: '^CMake Error'
    stated_by: 'No CMAKE_C(?:XX)?_COMPILER could be found'
  - message: 'No working C\+\+ compiler found(?: in \S+ \(None, ''(?P<compiler>[^'']+)'')?'
  - message: 'Failed to find C compiler|No CMAKE_C(?:XX)?_COMPILER could be found|CMAKE_C(?:XX)?_COMPILER not set|cannot execute .cc1plus.|error trying to exec .cc1plus.'
  - message: 'No such file or directory: ''(?P<compiler>(?:[^'']{0,200}[/-])?(?:gcc|g\+\+|cc|c\+\+|clang))''|command ''(?P<compiler>[^'']{0,200}(?:gcc|g\+\+))'' failed: No such file'
explanation: Native code has to be built here.
details:
  - {text: 'torch.compile and Triton build small modules while vLLM runs, so even a prebuilt wheel needs a compiler.', unless: {phase: installing}}
  - It looked for `{compiler}`.
fixes:
  - summary: Start without compiling the model.
    when: {platform: cpu}
    unless: {phase: installing}
    set: {--enforce-eager: true}
  - summary: Install GCC and G++ (Debian and Ubuntu).
    steps: sudo apt-get install build-essential
  - summary: If a compiler is installed, correct or unset `CC` and `CXX`.
    basis: test
    steps: echo "$CC $CXX"; which gcc g++
references:
  - https://github.com/vllm-project/vllm/issues/2997
  - https://github.com/vllm-project/vllm/issues/15329
examples:
  - |
    CMake Error at CMakeLists.txt:14 (project):
      No CMAKE_CXX_COMPILER could be found.
  - log: 'RuntimeError: Failed to find C compiler. Please specify via CC environment variable.'
    never_says: --enforce-eager
  - log: |
      INFO 03-04 10:00:00 [__init__.py:40] Automatically detected platform cpu.
      torch._inductor.exc.InductorError: InvalidCxxCompiler: No working C++ compiler found in torch._inductor.config.cpp.cxx: (None, 'g++')
    says: [--enforce-eager, 'looked for `g++`']
  - log: |
      FileNotFoundError: [Errno 2] No such file or directory: '/usr/bin/gcc'
    says: '`/usr/bin/gcc`'
near_misses:
  - "FileNotFoundError: [Errno 2] No such file or directory: 'nvcc'"
