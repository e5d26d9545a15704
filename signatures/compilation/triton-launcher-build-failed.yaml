id: triton-launcher-build-failed
title: Triton could not compile its launcher with the system's C compiler
category: compilation
refines: [child-command-failed, torch-compile-failed]
last_resort: true
match:
  message: 'Command ''\[.{0,400}(?:cuda_utils|hip_utils|__triton_launcher)[\w.-]*\.so.{0,3000}returned non-zero exit status'
explanation: >-
  Triton builds a small C module when it first runs. The compiler's own error is not in this message; most often
  `Python.h` or `libcuda.so` is missing.
fixes:
  - summary: Install the compiler and the headers of the Python that runs vLLM (Debian and Ubuntu).
    steps: sudo apt-get install build-essential "python$(python3 -c 'import sysconfig; print(sysconfig.get_python_version())')-dev"
  - summary: Let the linker use the CUDA toolkit's stub of the driver library.
    unless: {platform: rocm}
    steps: export LIBRARY_PATH="${CUDA_HOME:-/usr/local/cuda}/lib64/stubs:$LIBRARY_PATH"
  - summary: Capture stderr too (`2>&1`), where the compiler gives its reason.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/15992
  - https://github.com/vllm-project/vllm/issues/11643
examples:
  - "subprocess.CalledProcessError: Command '['/usr/bin/gcc', '/tmp/t1/main.c', '-o', '/tmp/t1/cuda_utils.cpython-312-x86_64-linux-gnu.so', '-lcuda']' returned non-zero exit status 1."
near_misses:
  - "subprocess.CalledProcessError: Command '['cmake', '--build', '.']' returned non-zero exit status 1."
