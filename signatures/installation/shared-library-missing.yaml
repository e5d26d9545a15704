id: shared-library-missing
title: The system library `{library}` cannot be found
category: installation
confidence: high
match:
  message: '(?<![\w.+-])(?<!/(?!lib))(?P<library>(?!libcuda\.so|libnvidia-)\w[\w+.-]{1,62}?\.so[\d.]*): cannot open shared object file: No such file'
  not_message: '^(?:Failed to import|Could not load dynamic library)'
table:
  key: library
  rows:
    libGL.so.1: {system_package: libgl1, is_opencv: true}
    libxcb.so.1: {system_package: libxcb1, is_opencv: true}
    ~libg(?:lib|thread)-2\.0\.so\.0: {system_package: libglib2.0-0, is_opencv: true}
    libnuma.so.1: {system_package: libnuma1}
    libgomp.so.1: {system_package: libgomp1}
    libibverbs.so.1: {system_package: libibverbs1}
    ~libsndfile\.so.*: {system_package: libsndfile1}
    ~libmpi\w*\.so.*: {system_package: libopenmpi-dev}
    libatb.so: {setup_script: /usr/local/Ascend/nnal/atb/set_env.sh}
    ~lib(?:hccl|ascendcl|acl_\w+)\.so: {setup_script: /usr/local/Ascend/ascend-toolkit/set_env.sh}
    libascend_hal.so: {provider: "the Ascend driver, which a container must mount from the host's `/usr/local/Ascend/driver`"}
    ~lib(?:amdhip64|hip\w+|roc\w+|rccl|amd_smi|MIOpen)\.so.*: {provider: 'ROCm, in the version that torch and vLLM were built for'}
    ~lib(?:sycl|mkl_\w+|ccl|ze_loader)\.so.*: {provider: "Intel's oneAPI and GPU runtime"}
    ~lib(?:c10|torch\w*)\.so: {provider: 'torch, which must be imported before its extensions'}
    ~libpython3.*: {provider: "Python, in the environment's `lib` folder"}
explanation: A compiled package needs it, and it is either not installed or not on the loader's path.
details:
  - It comes with {provider}.
fixes:
  - summary: Replace the desktop build of OpenCV, the usual user of this library, with the headless one.
    when: {is_opencv: set}
    steps: [pip uninstall opencv-python opencv-python-headless, pip install opencv-python-headless]
  - summary: Install it (Debian and Ubuntu).
    steps: sudo apt-get install {system_package}
  - summary: Install CANN with its NNAL package, and load their environment before you start vLLM.
    steps: source {setup_script}
  - summary: Install the library, or add its folder to `LD_LIBRARY_PATH`.
    unless: {system_package: set, setup_script: set}
    steps: find /usr /opt -name {library} 2>/dev/null
references:
  - https://github.com/vllm-project/vllm-ascend/issues/152
  - https://github.com/vllm-project/vllm-ascend/issues/1440
examples:
  - log: 'ImportError: libnuma.so.1: cannot open shared object file: No such file or directory'
    says: apt-get install libnuma1
  - log: 'OSError: libatb.so: cannot open shared object file: No such file or directory'
    says: nnal/atb/set_env.sh
  - log: 'ImportError: flux_transport.so: cannot open shared object file: No such file or directory'
    says: LD_LIBRARY_PATH
near_misses:
  - 'OSError: /opt/flux/c++_C.abi3.so: cannot open shared object file: No such file or directory'
  - 'OSError: libnuma.so.1: cannot open shared object file: Too many open files'
