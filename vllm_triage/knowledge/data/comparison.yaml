# What is compared between a run that failed and one that worked.

# By kind of difference, each fact and the name that the report gives it.
facts:
  version: {vllm_version: vLLM}
  kernel:
    attention_backend: attention
    flash_attention_generation: FlashAttention version
    mla_prefill_kernel: MLA prefill
    gdn_kernel: GDN prefill
    vision_kernel: encoder attention
    moe_kernel: MoE
    linear_kernel: linear layers
    all2all_kernel: all-to-all
    engine_generation: engine
    graph_mode: CUDA graphs
  package:
    torch_version: torch
    transformers_version: transformers
    nccl_version: NCCL
    cuda_version: CUDA
    rocm_version: ROCm
    python_version: Python
  machine:
    platform: platform
    gpu_name: GPU
    gpu_count: GPUs
    compute_capability: compute capability
    driver_version: driver

# The option that selects a kernel by the name that the log gives it.
selected_by:
  attention_backend: --attention-backend
  vision_kernel: --mm-encoder-attn-backend
  moe_kernel: --moe-backend

# What the engine logs of its options, for logs that lack the arguments.
engine_options:
  [tensor_parallel_size, pipeline_parallel_size, data_parallel_size, max_model_len, dtype, quantization,
   kv_cache_dtype, enforce_eager]

# These differ between any two starts, and are undone only where the failure is about them.
incidental: [--host, --port, --served-model-name, --uvicorn-log-level, --seed, --master-port, VLLM_LOGGING_LEVEL]

# Versions that `pip install NAME==VERSION` does not bring back.
not_installed_alone:
  [torch_version, 'package:torch', nccl_version, cuda_version, rocm_version, python_version]

# What lies on the path of every failure of a category.
bears_on:
  gpu-memory:
    [--model, --max-model-len, --gpu-memory-utilization, --max-num-seqs, --max-num-batched-tokens, --dtype,
     --kv-cache-dtype, --kv-cache-memory-bytes, --quantization, --tensor-parallel-size, --pipeline-parallel-size,
     --enforce-eager, --cpu-offload-gb, --speculative-config, --enable-lora, --limit-mm-per-prompt,
     CUDA_VISIBLE_DEVICES, gpu_name]
  parallelism:
    [--tensor-parallel-size, --pipeline-parallel-size, --data-parallel-size, --enable-expert-parallel,
     CUDA_VISIBLE_DEVICES, gpu_count]
  communication:
    [--tensor-parallel-size, --pipeline-parallel-size, --data-parallel-size, --nnodes,
     --distributed-executor-backend, VLLM_HOST_IP, NCCL_SOCKET_IFNAME, NCCL_P2P_DISABLE, NCCL_IB_DISABLE]
  model-access: [--model, --revision, --tokenizer, --download-dir, --load-format, HF_HOME, HF_HUB_OFFLINE]
  model-support: [--model, --revision, --hf-overrides, --quantization, --tokenizer-mode, vllm_version]
  weights: [--model, --revision, --quantization, --load-format, --lora-modules]
  hardware-support: [--dtype, --quantization, --kv-cache-dtype, gpu_name, compute_capability]
  driver: [CUDA_VISIBLE_DEVICES, LD_LIBRARY_PATH, driver_version, gpu_name, platform]
  installation: [vllm_version]
  internal: [vllm_version]
  kernel: [vllm_version]
  compilation: [vllm_version]
