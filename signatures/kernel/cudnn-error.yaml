id: cudnn-error
title: cuDNN could not run a convolution or attention layer
category: kernel
confidence: medium
match:
  message: 'cuDNN error: CUDNN_STATUS_(?!ALLOC_FAILED|SUBLIBRARY_)|(?:GET|FIND) was unable to find an engine to execute|Unable to find a valid cuDNN algorithm|cuDNN Frontend error'
explanation: Image and audio encoders use cuDNN. Usually a cuDNN other than PyTorch's own was loaded, or the GPU had no memory left for its workspace.
fixes:
  - summary: Let PyTorch load its own cuDNN, by taking other CUDA installations off the library path.
    remove: LD_LIBRARY_PATH
    caveat: In a container, keep the entries that hold the driver (`/usr/local/nvidia`).
  - summary: Leave more GPU memory free.
    unless: {phase: [building-model, loading-weights, profiling]}
    lower: {--gpu-memory-utilization: 0.85}
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/5465
examples:
  - 'RuntimeError: cuDNN error: CUDNN_STATUS_NOT_INITIALIZED'
  - 'RuntimeError: GET was unable to find an engine to execute this computation'
near_misses:
  - 'RuntimeError: cuDNN error: CUDNN_STATUS_ALLOC_FAILED'
