# Which of a process's environment variables belong to a vLLM command. These are shell patterns.

# They change what vLLM does, so a corrected command repeats them.
relevant:
  - VLLM_*
  - "*_VISIBLE_DEVICES"
  - ZE_AFFINITY_MASK
  - CUDA_DEVICE_*
  - CUDA_LAUNCH_BLOCKING
  - CUDA_MPS_*
  - NCCL_*
  - RCCL_*
  - GLOO_*
  - UCX_*
  - TORCH_NCCL_*
  - TORCH_CUDA_ARCH_LIST
  - TORCHDYNAMO_*
  - TORCHINDUCTOR_*
  - PYTORCH_*ALLOC_CONF
  - TRITON_*
  - FLASHINFER_*
  - HSA_*
  - HF_*
  - HUGGING*
  - TRANSFORMERS_*
  - LMCACHE_*
  - OMP_NUM_THREADS
  - RAY_ADDRESS
  - LD_PRELOAD

# An image or a container runtime sets these, and not the user.
ambient:
  - "*_VERSION"
  - NVIDIA_VISIBLE_DEVICES
  - VLLM_USAGE_SOURCE
  - VLLM_BUILD_*
  - VLLM_IMAGE_TAG
  # Kubernetes sets these for a Service whose name begins with vllm.
  - VLLM_*SERVICE_HOST
  - VLLM_*SERVICE_PORT*
  - VLLM_*PORT_*_TCP*
