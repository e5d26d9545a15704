id: cublas-error
title: A matrix multiplication failed in cuBLAS
category: kernel
confidence: medium
match:
  message: '(?:CU|HIP)BLAS_STATUS_(?P<status>EXECUTION_FAILED|INTERNAL_ERROR|INVALID_VALUE|NOT_SUPPORTED|MAPPING_ERROR|NOT_INITIALIZED)'
compute: synchronous_launches
explanation: cuBLAS is often only the first to notice a fault.
details:
  - text: An earlier kernel may have crashed, or the GPU had no memory left for its workspace.
    unless: {status: [INVALID_VALUE, NOT_SUPPORTED]}
  - text: This status usually means that a cuBLAS other than PyTorch's own was loaded, or that the GPU lacks the data type.
    when: {status: [INVALID_VALUE, NOT_SUPPORTED]}
fixes:
  - summary: Let PyTorch load its own cuBLAS, by taking other CUDA installations off the library path.
    when: {status: [INVALID_VALUE, NOT_SUPPORTED]}
    unless: {gpu_vendor: amd}
    remove: LD_LIBRARY_PATH
    caveat: In a container, keep the entries that hold the driver (`/usr/local/nvidia`).
  - summary: Leave more GPU memory free, for cuBLAS to start in.
    when: {status: NOT_INITIALIZED}
    lower: {--gpu-memory-utilization: 0.85}
  - summary: Have PyTorch use hipBLAS in place of hipBLASLt, which has kernels for fewer GPUs.
    when: {message: '~hipblasLt'}
    set: {TORCH_BLAS_PREFER_HIPBLASLT: '0'}
    basis: test
  - summary: Run without CUDA graphs and with synchronous launches, so that the traceback ends at the kernel at fault.
    changes_from: synchronous_launches
    caveat: This is slow, so use it only to find the fault.
    basis: test
  - summary: Leave more GPU memory free.
    unless: {status: [INVALID_VALUE, NOT_SUPPORTED], phase: [building-model, loading-weights, profiling]}
    lower: {--gpu-memory-utilization: 0.85}
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/35608
  - https://github.com/pytorch/pytorch/issues/174949
examples:
  - log: 'RuntimeError: CUDA error: CUBLAS_STATUS_INVALID_VALUE when calling `cublasGemmEx(handle)`'
    says: LD_LIBRARY_PATH
  - log: 'RuntimeError: CUDA error: CUBLAS_STATUS_EXECUTION_FAILED when calling `cublasGemmEx(handle)`'
    never_says: LD_LIBRARY_PATH
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/layers/utils.py", line 50, in rocm_unquantized_gemm_impl
      RuntimeError: CUDA error: HIPBLAS_STATUS_INTERNAL_ERROR when calling `hipblasLtMatmulAlgoGetHeuristic(handle)`
    says: 'TORCH_BLAS_PREFER_HIPBLASLT'
near_misses:
  - 'RuntimeError: CUDA error: CUSPARSE_STATUS_EXECUTION_FAILED when calling `cusparseSpMM(handle)`'
