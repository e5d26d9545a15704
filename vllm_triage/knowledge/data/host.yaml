# How vLLM shows on a live machine. All are shell patterns.

# They change what vLLM does, so a corrected command repeats them.
relevant_variables:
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
ambient_variables:
  - "*_VERSION"
  - NVIDIA_VISIBLE_DEVICES
  - VLLM_USAGE_SOURCE
  - VLLM_BUILD_*
  - VLLM_IMAGE_TAG
  # Ours.
  - VLLM_TRIAGE_*
  # Kubernetes sets these for a Service whose name begins with vllm.
  - VLLM_*SERVICE_HOST
  - VLLM_*SERVICE_PORT*
  - VLLM_*PORT_*_TCP*

# A process is vLLM's if its title, or its program with the arguments, is one of these.
# The program of a Python interpreter is its script, or `-m MODULE`.
programs:
  - vllm serve*
  - vllm run-batch*
  - vllm bench latency*
  - vllm bench throughput*
  - -m vllm.entrypoints.*
  - VLLM::*

# These are children of Ray, and not of the server.
ray_workers:
  - ray::RayWorkerWrapper*
  - ray::RayWorkerProc*

# What these programs start is out of our sight, and does not get our variables.
remote_launchers: [docker, podman, nerdctl, kubectl, ssh, srun]

# These answer HTTP, so they stay busy while the engine hangs.
front_ends:
  - VLLM::APIServer*
  - VLLM::DPCoordinator*

# These threads of an engine take requests in, also while it hangs.
receiving_threads:
  - ZMQbg*

# A download takes these locks. It tries again and again, so the kernel knows of no waiter.
# For the model `org/name`, {dashed} is `org-name` and {repository} is `models--org--name`.
polled_locks:
  - "{download_dir}/*{dashed}.lock"
  - "{download_dir}/.locks/{repository}/*.lock"
  - "{temp}/*{dashed}.lock"
  - "{hub}/.locks/{repository}/*.lock"
