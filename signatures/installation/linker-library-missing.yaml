id: linker-library-missing
title: The linker cannot find `lib{library}.so`
category: installation
confidence: high
refines: [jit-build-failed]
match:
  message: 'ld: cannot find -l(?P<library>[\w+-]+)|lib(?P<library>cuda)\.so cannot found'
explanation: Linking needs the library under its name without a version, which runtime-only installations leave out.
fixes:
  - summary: Let the linker use the CUDA toolkit's stub of the driver library.
    when: {library: cuda}
    steps: export LIBRARY_PATH="${CUDA_HOME:-/usr/local/cuda}/lib64/stubs:$LIBRARY_PATH"
  - summary: Without a toolkit, make a link named `libcuda.so` to the driver's `libcuda.so.1`, in a folder on `LIBRARY_PATH`.
    when: {library: cuda}
    steps: ldconfig -p | grep libcuda
  - summary: Install the library's development package, or add its folder to `LIBRARY_PATH`.
    unless: {library: cuda}
references:
  - https://github.com/vllm-project/vllm/issues/11643
  - https://github.com/vllm-project/vllm/issues/13091
examples:
  - log: |
      /usr/bin/ld: cannot find -lcuda: No such file or directory
      collect2: error: ld returned 1 exit status
    says: lib64/stubs
near_misses:
  - |
    /usr/bin/ld: cannot find crt1.o: No such file or directory
