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
