id: header-missing
title: The compiler cannot find `{header}`
category: installation
confidence: high
refines: [source-does-not-compile, jit-build-failed]
match:
  - message: '^Ninja build failed|^Error building extension'
    stated_by: 'fatal error: (?P<header>[\w./+-]{1,120}): No such file or directory'
  - message: 'fatal error: (?P<header>[\w./+-]{1,120}): No such file or directory|fatal error: ''(?P<header>[\w./+-]{1,120})'' file not found|cannot open source file "(?P<header>[\w./+-]{1,120})"'
collect: '(?P<on_a_mac>/opt/homebrew/|/Library/Developer/|/var/folders/)'
table:
  key: header
  rows:
    ~Python\.h|.*pyconfig\.h: {owner: "Python's development files", needs: python}
    ~cu(?:da|blas|sparse|solver|rand|fft|dnn)\w*\.h|nvrtc\.h|nv/target|crt/.*|cuda/.*|cub/.*|thrust/.*: {owner: the CUDA toolkit, needs: cuda}
    ~(?:hip|roc)\w*/.*: {owner: "ROCm's development packages", needs: rocm}
    ~std\w+\.h|limits\.h|assert\.h|pthread\.h|unistd\.h|sys/.*|bits/.*|cstd\w+|cmath: {owner: the compiler and the C library, needs: compiler}
    ~flashinfer/.*: {owner: FlashInfer itself, needs: own}
    numa.h: {owner: '`libnuma-dev`', needs: numa}
explanation: Native code is being compiled, and a development package that it includes is missing or not on the include path.
details:
  - This header comes with {owner}.
fixes:
  - summary: Clear FlashInfer's cache, whose build files may name another installation; if that fails, reinstall FlashInfer.
    when: {needs: own}
    steps: rm -rf ~/.cache/flashinfer
    basis: test
  - summary: Install the headers of the Python that runs vLLM (Debian and Ubuntu).
    when: {needs: python}
    steps: sudo apt-get install "python$(python3 -c 'import sysconfig; print(sysconfig.get_python_version())')-dev"
  - summary: Use a Python from uv or conda, which includes its headers.
    when: {needs: python}
  - summary: Install the whole CUDA toolkit with its libraries' headers, or use a `devel` image, and point `CUDA_HOME` at it.
    when: {needs: cuda}
    caveat: If the header is there already, as in pip's `nvidia` folder, add its folder to `CPATH`.
  - summary: Compile with Apple's clang, which finds the SDK's headers; Homebrew's may not. If it is missing, install the command line tools.
    when: {needs: compiler, on_a_mac: set}
    steps: export PATH="/usr/bin:$PATH"; xcode-select -p
  - summary: Repair the compiler (Debian and Ubuntu), or point `CC` at one that works.
    when: {needs: compiler}
    unless: {on_a_mac: set}
    steps: sudo apt-get install --reinstall build-essential gcc libc6-dev
  - summary: Install the NUMA headers (Debian and Ubuntu).
    when: {needs: numa}
    steps: sudo apt-get install libnuma-dev
  - summary: Install the development package that has the header, or add its folder to `CPATH`.
    unless: {needs: [python, compiler, numa, cuda, own]}
references:
  - https://github.com/vllm-project/vllm/pull/47756
  - https://github.com/vllm-project/vllm/issues/11191
  - https://github.com/vllm-project/vllm/issues/19656
examples:
  - log: '/tmp/tmpab12/main.c:5:10: fatal error: Python.h: No such file or directory'
    says: "Python's development files"
  - log: '/srv/build/sampling.cu:16:10: fatal error: curand.h: No such file or directory'
    says: CUDA_HOME
  - |
    RuntimeError: Ninja build failed. Ninja output:
    ninja: Entering directory `/cache/flashinfer/cached_ops'

    fatal error: cublasLt.h: No such file or directory
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/flashinfer/jit/cpp_ext.py", line 50, in run_ninja
      RuntimeError: Ninja build failed. Ninja output:
      config.inc:2:10: fatal error: flashinfer/page.cuh: No such file or directory
    says: '~/.cache/flashinfer'
    never_says: 'CPATH'
  - log: "/opt/homebrew/opt/llvm/include/c++/v1/thread:9:10: fatal error: 'pthread.h' file not found"
    says: Apple's clang
    never_says: apt-get
near_misses:
  - |
    gcc: error: main.c: No such file or directory
