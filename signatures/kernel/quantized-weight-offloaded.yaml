id: quantized-weight-offloaded
title: A quantization kernel found its weights on the CPU
category: kernel
confidence: medium
match:
  message: '\b(?:b_q_weight|b_scales|b_zeros) is not on GPU'
explanation: The Marlin kernels need their weights on the GPU. CPU offloading is the usual reason that they are not.
fixes:
  - summary: Upgrade to vLLM 0.5.4 or later, which moves offloaded weights to the GPU to repack them.
    upgrade_to: 0.5.4
  - summary: Do without CPU offloading.
    remove: --cpu-offload-gb
    caveat: All the weights must then fit on the GPU.
references:
  - https://github.com/vllm-project/vllm/issues/6952
  - https://github.com/vllm-project/vllm/blob/v0.5.4/vllm/model_executor/model_loader/loader.py
examples:
  - 'RuntimeError: b_q_weight is not on GPU'
near_misses:
  - 'RuntimeError: workspace is not on GPU'
