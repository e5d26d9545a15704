id: build-target-unknown
title: The build found no device to compile for
category: installation
confidence: high
match:
  - message: '^CMake Error'
    stated_by: 'Can''t find CUDA or HIP installation'
  - message: '^Unknown runtime environment|Can''t find CUDA or HIP installation|^Unsupported platform, please use CUDA, ROCm'
explanation: pip is building vLLM from source. The build assumes a GPU, and the torch that it sees has neither CUDA nor ROCm.
fixes:
  - summary: For a CPU, name the target and build from a checkout.
    steps: VLLM_TARGET_DEVICE=cpu pip install --no-build-isolation .
    caveat: Install the checkout's CPU requirements first.
  - summary: For a GPU, install the CUDA or ROCm build of torch first, and build with `--no-build-isolation`.
  - summary: On Windows, install vLLM inside WSL 2.
references:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/setup.py
examples:
  - 'RuntimeError: Unknown runtime environment'
  - |
    CMake Error at CMakeLists.txt:90 (message):
      Can't find CUDA or HIP installation.
near_misses:
  - |
    RuntimeError: Ray was given an unknown runtime environment
