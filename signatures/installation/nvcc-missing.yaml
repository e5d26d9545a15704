id: nvcc-missing
title: The CUDA compiler `nvcc` was not found
category: installation
confidence: high
refines: [jit-build-failed]
match:
  - message: '^Ninja build failed|^Error building extension|^CMake Error'
    stated_by: '(?<![\w-])nvcc:? not found|nvcc: No such file|No CMAKE_CUDA_COMPILER could be found'
  - message: 'Could not find nvcc|CUDA_HOME (?:environment variable )?is not set|No such file or directory: ''[^'']{0,200}nvcc'''
  - message: 'No CMAKE_CUDA_COMPILER could be found|Could not find .?nvcc.? executable|Cannot find any available NVCC|(?<![\w-])nvcc:? not found|nvcc: No such file'
  - message: 'name ''bare_metal_version'' is not defined'
  - message: 'Assertion error.{0,120}(?:exists\(nvcc_path\)|cuda_home)'
  - statement: '^assert cuda_home is not None'
explanation: Something compiles CUDA code here, which needs the CUDA toolkit. The driver and torch's wheels do not include it.
details:
  - {text: FlashInfer compiles each kernel when it is first used., when: {raised_by: flashinfer}}
fixes:
  - summary: Install the CUDA toolkit of torch's CUDA version, or use a `devel` image, and point `CUDA_HOME` at it.
    steps:
      - python -c 'import torch; print(torch.version.cuda)'
      - export CUDA_HOME=/usr/local/cuda PATH="/usr/local/cuda/bin:$PATH"
  - summary: If the traceback passes through `flashinfer/sampling.py`, sample without FlashInfer.
    when: {raised_by: flashinfer}
    set: {VLLM_USE_FLASHINFER_SAMPLER: '0'}
    basis: test
  - summary: Install FlashInfer's prebuilt kernels, so that it has less to compile.
    when: {raised_by: flashinfer}
    versions: '>=0.32.0'
    steps: vllm download-kernels
    basis: test
  - summary: Install FlashInfer's prebuilt kernels, `flashinfer-jit-cache` and `flashinfer-cubin` of its own version, so that it has less to compile.
    when: {raised_by: flashinfer}
    versions: '>=0.11.1,<0.32.0'
    steps: pip list | grep -i flashinfer
    basis: test
  - summary: Without an NVIDIA GPU, leave out CUDA-only packages, and build vLLM with `VLLM_TARGET_DEVICE` set to your device.
    when: {phase: installing}
references:
  - https://github.com/vllm-project/vllm/issues/16920
  - https://github.com/vllm-project/vllm/blob/v0.11.0/setup.py
examples:
  - 'AssertionError: CUDA_HOME is not set'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      Traceback (most recent call last):
        File "/opt/env/lib/python3.12/site-packages/flashinfer/jit/cpp_ext.py", line 60, in get_cuda_path
          raise RuntimeError(
      RuntimeError: Could not find nvcc and default cuda_home='/usr/local/cuda' doesn't exist
    says: VLLM_USE_FLASHINFER_SAMPLER
    never_says: download-kernels
  - |
    RuntimeError: Ninja build failed. Ninja output:
    ninja: Entering directory `/cache/flashinfer/cached_ops'

    /bin/sh: 1: /usr/local/cuda/bin/nvcc: not found
  - |
    RuntimeError: Cannot find any available NVCC compiler
  - |
    NameError: name 'bare_metal_version' is not defined
  - |
    RuntimeError: Assertion error (csrc/jit/compiler.hpp:90): std::filesystem::exists(nvcc_path)
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/deep_gemm/__init__.py", line 90, in _find_cuda_home
        assert cuda_home is not None
    AssertionError
near_misses:
  - |
    RuntimeError: Could not find ptxas in CUDA_HOME
