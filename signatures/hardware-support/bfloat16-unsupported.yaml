id: bfloat16-unsupported
title: This GPU has no bfloat16
category: hardware-support
confidence: high
refines: [triton-compile-failed, torch-compile-failed, attention-kernel-needs-newer-gpu]
match:
  message: 'Bfloat16 is only supported on GPUs with compute capability|Feature ''[^'']{0,20}bf16[^'']{0,10}'' requires \.target sm_80|bf16 is only supported on A100\+|does not support bfloat16 compilation natively'
explanation: The model runs in bfloat16, which needs compute capability 8.0 (Ampere) or later.
details:
  - This GPU has {compute_capability}.
fixes:
  - summary: Run the model in float16.
    unless: {model: '~(?i)gemma-?[23]'}
    set: {--dtype: half}
    caveat: A few models, such as Gemma 2 and 3, overflow in float16 and need float32.
  - summary: Run the model in float32, because Gemma overflows in float16.
    when: {model: '~(?i)gemma-?[23]'}
    set: {--dtype: float32}
    caveat: The weights take twice the memory.
  - summary: Use an Ampere or newer GPU.
references:
  - https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/v1/worker/gpu_worker.py
examples:
  - log: 'ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0. Your Tesla T4 GPU has compute capability 7.5.'
    says: --dtype half
near_misses:
  - 'ValueError: FP8 is only supported on GPUs with more than 16 GiB'
