# What vLLM's own requirement files do not say about its dependencies.

# The package that provides a module, where their names differ by more than `_` for `-`.
providers:
  cutlass: nvidia-cutlass-dsl
  cv2: opencv-python-headless
  flashinfer: flashinfer-python
  pynvml: nvidia-ml-py
  quack: quack-kernels
  tvm_ffi: apache-tvm-ffi

# Early releases set no upper bound on transformers. Each row holds before its vLLM release, and names the
# first transformers that such a vLLM can't start with.
transformers_limits:
  0.10.0: '4.54'
  0.19.1: '5'

# Libraries that messages name in words, with pip's name for each, or else how to get it, or a `newer` one.
libraries:
  FlashInfer: {package: flashinfer-python}
  NIXL: {package: nixl}
  Mooncake: {package: mooncake-transfer-engine}
  LMCache: {package: lmcache}
  Ray: {package: ray}
  numba: {package: numba}
  Triton:
    how: Give this environment a Triton that works. torch's GPU builds bring their own, and a CPU needs `triton-cpu`, built from source.
    newer: Install `triton{bound}`. torch pins its own Triton, so that may take a newer torch, and the vLLM that is built for it.
    steps: [python -c 'import triton; print(triton.__version__)']
  DeepGEMM:
    how: Use the `vllm/vllm-openai` image of your release, which has the DeepGEMM that it needs.
  AITER:
    how: Use the ROCm image of your vLLM release, which has the AITER that it needs.
  numactl:
    how: Install `numactl` with the system's package manager, where vLLM runs.
