id: expert-parallel-unsupported
title: This quantization's kernels can't run with expert parallelism
category: parallelism
confidence: high
match:
  message: 'Expert Parallelism(?: / expert_map)? is (?:currently )?not supported for'
explanation: The kernel for this checkpoint's experts needs all of them on every GPU.
fixes:
  - summary: Turn expert parallelism off, so that tensor parallelism slices the experts.
    remove: --enable-expert-parallel
  - summary: Serve the model's FP8 or 16-bit checkpoint.
    caveat: Its weights need more memory.
references:
  - https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/model_executor/layers/quantization/compressed_tensors/compressed_tensors_moe.py
examples:
  - 'NotImplementedError: Expert Parallelism is not supported for fused Marlin MoE method.'
near_misses:
  - 'NotImplementedError: Expert Parallelism is enabled, but LoRA is not supported for fused MoE.'
