id: linker-library-missing
title: The linker cannot find `lib{library}.so`
category: installation
confidence: high
refines: [jit-build-failed]
match:
  message: 'ld(?:\.bfd|\.gold)?: cannot find -l(?P<library>[\w+-]+)|lib(?P<library>cuda)\.so cannot found'
explanation: Linking needs the library under its name without a version, which runtime-only installations leave out.
fixes:
  - summary: Let the linker use the CUDA toolkit's stub of the driver library.
    when: {library: cuda}
    steps: export LIBRARY_PATH="${CUDA_HOME:-/usr/local/cuda}/lib64/stubs:$LIBRARY_PATH"
  - summary: Without a toolkit, make a link named `libcuda.so` to the driver's `libcuda.so.1`, in a folder on `LIBRARY_PATH`.
    when: {library: cuda}
    steps: ldconfig -p | grep libcuda
  - summary: If the toolkit is pip's, link its `lib` folder as `lib64`, and give the library its name without a version there.
    when: {library: [cudart, nvrtc, cublas, cublasLt]}
    steps:
      - cd "$CUDA_HOME" && ln -s lib lib64
      - ln -s "$CUDA_HOME"/lib/lib{library}.so.1? "$CUDA_HOME"/lib/lib{library}.so
  - summary: Install the library's development package, or add its folder to `LIBRARY_PATH`.
    unless: {library: cuda}
references:
  - https://github.com/vllm-project/vllm/issues/11643
  - https://github.com/vllm-project/vllm/issues/13091
  - https://github.com/flashinfer-ai/flashinfer/issues/5064
examples:
  - log: |
      /usr/bin/ld: cannot find -lcuda: No such file or directory
      collect2: error: ld returned 1 exit status
    says: lib64/stubs
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/flashinfer/jit/cpp_ext.py", line 50, in run_ninja
      RuntimeError: Ninja build failed. Ninja output:
      /usr/bin/x86_64-linux-gnu-ld.bfd: cannot find -lcudart: No such file or directory
    says: 'lib64'
near_misses:
  - |
    /usr/bin/ld: cannot find crt1.o: No such file or directory
