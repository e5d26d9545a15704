id: quantized-shape-not-aligned
title: Tensor parallelism cuts through the quantization groups
category: parallelism
confidence: medium
match:
  - message: 'The (?:in|out)put size is not aligned with the quantized weight shape(?:.{0,120}?per_partition=(?P<slice>\d+), group_size=(?P<block>\d+))?'
    unless: {tensor_parallel_size: 1}
  - statement: '^assert \(?(?:input_size_per_partition|intermediate_size_per_partition) % (?:self\.)?(?:quant_config\.)?group_size == 0'
    unless: {tensor_parallel_size: 1}
compute: [sizes_to_try, sizes_that_keep_blocks]
explanation: >-
  GPTQ and AWQ store weights in groups, usually of 128, and each GPU's share of a layer must hold whole groups.
  If it fails on one GPU too, the layer's own width is no multiple of the group size.
fixes:
  - summary: Try a tensor-parallel size of {smaller_tp}, and halve it again if the error stays.
    set: {--tensor-parallel-size: '{smaller_tp}'}
    caveat: The model must then fit on fewer GPUs.
  - summary: Keep all {split_devices} GPUs in use, as {split_pp} pipeline stages of {split_tp}.
    set: {--tensor-parallel-size: '{split_tp}', --pipeline-parallel-size: '{split_pp}'}
    caveat: The model must support pipeline parallelism; most text models do.
  - summary: Lower `--tensor-parallel-size` until `intermediate_size` divided by it is a multiple of `group_size`; both are in `config.json`.
    unless: {smaller_tp: set}
  - summary: Serve a checkpoint with a smaller group size, or the 16-bit one.
references:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/model_executor/layers/quantization/awq.py
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/model_executor/layers/quantization/gptq.py
examples:
  - 'ValueError: The input size is not aligned with the quantized weight shape. This can be caused by too large tensor parallel size.'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/layers/quantization/compressed_tensors/schemes/compressed_tensors_wNa16.py", line 90, in create_weights
        assert input_size_per_partition % group_size == 0
    AssertionError
  - log: |
      INFO 05-02 10:00:00 [utils.py:9] non-default args: {'model': 'org/model', 'tensor_parallel_size': 8}
      ValueError: The input size is not aligned with the quantized weight shape. input_size_per_partition=3680, group_size=128.
    says: tensor-parallel size of 2
near_misses:
  - |
    INFO 05-02 10:00:00 [parallel_state.py:1004] rank 0 in world size 1 is assigned as DP rank 0, PP rank 0, TP rank 0
    ValueError: The input size is not aligned with the quantized weight shape. This can be caused by too large tensor parallel size.
