id: cmake-configuration-failed
title: CMake could not set up the source build
category: installation
last_resort: true
refines: child-command-failed
match:
  message: '^CMake Error'
explanation: The build stopped before it compiled anything. The lines under `CMake Error` name what it lacks.
fixes:
  - summary: Unless you are changing kernels, install a released wheel or image instead.
  - summary: To change only Python code in a checkout, install it with prebuilt kernels.
    versions: '>=0.6.5'
    unless: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend]}
    steps: VLLM_USE_PRECOMPILED=1 pip install -e .
  - summary: Install what the error names, and delete `build/` and `.deps/` before you build again, because CMake remembers what it found.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/CMakeLists.txt
examples:
  - |
    CMake Error at cmake/utils.cmake:37 (message):
      Unable to find python matching: /venv/bin/python.

    subprocess.CalledProcessError: Command '['cmake', '/srv/vllm']' returned non-zero exit status 1.
    ERROR: Failed building editable for vllm
    Traceback (most recent call last):
      File "/srv/run.py", line 90, in <module>
        import vllm
    ModuleNotFoundError: No module named 'vllm'
near_misses:
  - |
    error: no CMake Error was logged
