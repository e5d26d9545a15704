id: cuda-stub-loaded
title: TileLang's stand-in for the CUDA runtime was taken for the real one
category: installation
confidence: high
refines: [cuda-libraries-mixed, library-breaks-on-import]
match:
  message: 'libcudart_stub\.so: undefined symbol'
explanation: FlashInfer and vLLM find the runtime by its name among the loaded libraries. Once TileLang is imported they can find its stub, which lacks some functions.
fixes:
  - summary: Upgrade to vLLM 0.26.0 or later, which passes the stub over.
    when: {raised_by: vllm}
    upgrade_to: 0.26.0
  - summary: Uninstall TileLang.
    steps: pip uninstall tilelang
    caveat: Models with kernels that are written in it, such as DeepSeek V4, then don't start.
references:
  - https://github.com/tile-ai/tilelang/issues/2314
  - https://github.com/modelscope/ms-swift/issues/9494
examples:
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/flashinfer/comm/cuda_ipc.py", line 50, in __init__
      AttributeError: /opt/venv/lib/python3.12/site-packages/tilelang/lib/libcudart_stub.so: undefined symbol: cudaDeviceReset
    says: 'pip uninstall tilelang'
    never_says: 'LD_LIBRARY_PATH'
near_misses:
  - |
    ImportError: /opt/cuda/lib/libcudart.so: undefined symbol: cudaDeviceReset
