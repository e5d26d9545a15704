id: lora-kernel-shape-missing
title: The LoRA kernels were not built for this layer's width
category: kernel
confidence: high
match:
  message: 'No suitable kernel\. h_in=(?P<rows>\d+) h_out=(?P<columns>\d+)'
explanation: The Punica kernels exist only for a fixed list of shapes, and {rows} by {columns} is not on it. Tensor parallelism changes a layer's width.
fixes:
  - summary: Upgrade to vLLM 0.5.4 or later, whose Triton LoRA kernels take any width.
    upgrade_to: 0.5.4
  - summary: Try another `--tensor-parallel-size`, or merge the adapter into the model.
references:
  - https://github.com/vllm-project/vllm/issues/3793
examples:
  - 'RuntimeError: No suitable kernel. h_in=8 h_out=4736 dtype=Float out_dtype=Half'
near_misses:
  - 'RuntimeError: No suitable kernel for this attention mask'
