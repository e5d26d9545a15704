# Advice is written for NVIDIA's software. This says what becomes of it on another platform.

# A message with these words shows that NVIDIA's software runs, or was meant to. ROCm says CUDA and NCCL too.
nvidia_s_words: {rocm: '(?i)nvidia|nvml|libcuda', other: '(?i)nvidia|nvml|cuda|nccl'}

# A variable, and the one that does its job elsewhere.
variables:
  CUDA_VISIBLE_DEVICES:
    xpu: ZE_AFFINITY_MASK
    ascend: ASCEND_RT_VISIBLE_DEVICES
    hpu: HABANA_VISIBLE_MODULES
    tpu: TPU_VISIBLE_CHIPS
    neuron: NEURON_RT_VISIBLE_CORES
  CUDA_LAUNCH_BLOCKING: {ascend: ASCEND_LAUNCH_BLOCKING, rocm: HIP_LAUNCH_BLOCKING}
  NCCL_SOCKET_IFNAME: {ascend: HCCL_SOCKET_IFNAME, hpu: HCCL_SOCKET_IFNAME}

# Patterns for shell commands. The first that is found decides; with no counterpart, the command is left out.
commands:
  '^nvidia-smi(?: -L)?$': {rocm: rocm-smi, xpu: xpu-smi discovery, ascend: npu-smi info, hpu: hl-smi, neuron: neuron-ls}
  'nvidia-smi': {}
  'grep -i xid': {rocm: grep -i amdgpu}

# Patterns for `NAME=VALUE`, with the platforms besides CUDA on which that does anything.
settings:
  'NCCL_\w+=.*|--disable-custom-all-reduce=True': [rocm]
  'CUDA_LAUNCH_BLOCKING=.*|--(?:moe|linear)-backend=(?:marlin|cutlass)': []
  '(?:--attention-backend|VLLM_ATTENTION_BACKEND)=(?:FLASHINFER|XFORMERS)': []
  '(?:--attention-backend|VLLM_ATTENTION_BACKEND)=TRITON_\w+': [rocm, xpu]
