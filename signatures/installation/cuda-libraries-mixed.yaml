id: cuda-libraries-mixed
title: CUDA libraries of different versions were loaded together
category: installation
confidence: high
match:
  - message: 'undefined symbol: (?:__nvJitLink|nccl[A-Z]|cublas|cudnn|cupti|cusparse|nvshmem|cuda[A-Z]|_ZN\d+cudnn)'
  - message: 'symbol \w{1,120},? version lib(?:cu|nv)\w+\.so[\d.]* not defined in file'
  - message: 'cuDNN version incompatibility|CUDNN_STATUS_SUBLIBRARY_(?:VERSION_MISMATCH|LOADING_FAILED)'
  - message: 'Multiple libcudart libraries found'
compute: pinned_torch
explanation: >-
  torch brings its own CUDA, cuDNN and NCCL libraries. An older copy was found first on `LD_LIBRARY_PATH`, or
  another package replaced one of the `nvidia-*` wheels.
fixes:
  - summary: Start without `LD_LIBRARY_PATH`, so that torch loads its own libraries.
    remove: LD_LIBRARY_PATH
    caveat: In a container, keep the entries that hold the driver (`/usr/local/nvidia`).
  - summary: If both `nvidia-nccl-cu12` and `nvidia-nccl-cu13` are installed, uninstall both and reinstall torch; they share one file.
    when: {whole_message: '~undefined symbol: nccl'}
    steps: pip list | grep -i nccl
  - summary: Reinstall torch with the libraries that it pins.
    steps: pip install --force-reinstall torch=={pinned_torch}
  - summary: Look for `nvidia-*` wheels of two CUDA versions, and if there are any, install vLLM in a fresh virtual environment.
    basis: test
    steps: pip list | grep -i nvidia
references:
  - https://github.com/vllm-project/vllm/issues/10300
  - https://github.com/vllm-project/vllm/issues/11215
examples:
  - 'ImportError: /opt/env/lib/python3.12/site-packages/nvidia/cusparse/lib/libcusparse.so.12: undefined symbol: __nvJitLinkComplete_12_4, version libnvJitLink.so.12'
  - 'ImportError: /opt/env/lib/python3.12/site-packages/torch/lib/libtorch_cuda.so: undefined symbol: ncclCommRegister'
  - |
    ImportError: libcusparse.so.12: symbol __nvJitLinkAddData_12_1, version libnvJitLink.so.12 not defined in file libnvJitLink.so.12 with link time reference
  - |
    RuntimeError: cuDNN version incompatibility: PyTorch was compiled  against (9, 10, 2) but found runtime version (9, 8, 0).
  - log: |
      ImportError: /opt/venv/lib/python3.12/site-packages/torch/lib/libtorch_cuda.so: undefined symbol: ncclCommResume
    says: 'nvidia-nccl-cu13'
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/flashinfer/gemm/gemm_base.py", line 50, in _cudnn_gemm_fp8
    RuntimeError: Multiple libcudart libraries found: libcudart.so.12 and libcudart.so.13
near_misses:
  - 'ImportError: /opt/env/lib/python3.12/site-packages/vllm/_C.abi3.so: undefined symbol: _ZN3c104cuda9SetDeviceEi'
