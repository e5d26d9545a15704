id: nvrtc-too-old
title: The CUDA libraries are older than the GPU
category: installation
confidence: high
match:
  - message: 'nvrtc: error: invalid value for --gpu-architecture'
explanation: A kernel is compiled at run time with NVRTC, which comes with torch's CUDA libraries. This one does not know the GPU's architecture, whatever the driver and `nvcc` do.
fixes:
  - summary: Install a build or image of vLLM for a newer CUDA. Compute capabilities 10.0 and 12.0 need CUDA 12.8, 10.3 and 12.1 need 12.9, and 11.0 needs 13.0.
    steps: python -c 'import torch; print(torch.version.cuda, torch.cuda.get_device_capability())'
  - summary: Check that no older `libnvrtc` comes first on `LD_LIBRARY_PATH`.
    basis: test
references:
  - https://docs.nvidia.com/cuda/nvrtc/index.html
examples:
  - |
    RuntimeError: nvrtc: error: invalid value for --gpu-architecture (-arch)
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/kernels/gate.py", line 9, in build
    RuntimeError: gate.cu: NVRTC compile failed:
    nvrtc: error: invalid value for --gpu-architecture (-arch)
near_misses:
  - |
    RuntimeError: nvrtc: error: failed to open libnvrtc-builtins.so.12.4
