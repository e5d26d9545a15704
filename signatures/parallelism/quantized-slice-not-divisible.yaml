id: quantized-slice-not-divisible
title: A quantized layer can't be cut into slices of {slice}
category: parallelism
confidence: high
match:
  - message: 'Weight (?:in|out)put_(?:size_per_partition|partition_size) ?= ?(?P<slice>\d+)(?: \S+){0,4}? is not divisible by (?:weight quantization block_[nk]|min_\w+|group_size|pack_factor) ?= ?(?P<block>\d+)'
    unless: {tensor_parallel_size: 1}
  - message: 'Input size per partition \((?P<slice>\d+)\) must be divisible by group size \((?P<block>\d+)\)|input_size_per_partition (?P<slice>\d+) not divisible by group_size (?P<block>\d+)'
    unless: {tensor_parallel_size: 1}
  - message: '(?P<expert_weight>MoE) intermediate size per tensor-parallel partition \((?P<slice>\d+)\) to be divisible by group_size \((?P<block>\d+)\)'
compute: sizes_that_keep_blocks
explanation: The quantized format or its kernel needs each GPU's share of a layer to be a multiple of {block}.
details:
  - Tensor parallelism cuts this layer's {whole} into {tensor_parallel_size} parts.
  - text: No tensor-parallel size gives that, so the checkpoint itself does not suit this kernel.
    when: {whole: set}
    unless: {smaller_tp: set}
fixes:
  - summary: Keep whole experts on each GPU.
    when: {expert_weight: set}
    set: {--enable-expert-parallel: true}
  - summary: Keep all {split_devices} GPUs in use, as {split_pp} pipeline stages of {split_tp}.
    set: {--tensor-parallel-size: '{split_tp}', --pipeline-parallel-size: '{split_pp}'}
    caveat: The model must support pipeline parallelism; most text models do.
  - summary: Use a tensor-parallel size of {smaller_tp}.
    unless: {smaller_tp_is_untried: set}
    set: {--tensor-parallel-size: '{smaller_tp}'}
    caveat: The model must then fit on fewer devices.
  - summary: Use a tensor-parallel size of {smaller_tp}.
    when: {smaller_tp_is_untried: set}
    set: {--tensor-parallel-size: '{smaller_tp}'}
    caveat: The model must then fit on fewer devices, and its other dimensions must divide by {smaller_tp} too.
  - summary: Divide `--tensor-parallel-size` by {shrink_factor}, if it is a multiple of that.
    caveat: The model must then fit on fewer GPUs.
  - summary: Serve a checkpoint of this model that is quantized another way, or its 16-bit one.
    unless: {smaller_tp: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/model_executor/layers/quantization/utils/marlin_utils.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/model_executor/layers/quantization/utils/fp8_utils.py
examples:
  - log: |
      INFO 05-02 10:00:00 [parallel_state.py:1004] rank 7 in world size 8 is assigned as DP rank 0, PP rank 0, TP rank 7
      ValueError: Weight input_size_per_partition = 2368 is not divisible by min_thread_k = 128. Consider reducing tensor_parallel_size or running with --quantization gptq.
    says: ['18944', 2 pipeline stages of 4]
  - log: |
      INFO 05-02 10:00:00 [parallel_state.py:1004] rank 1 in world size 2 is assigned as DP rank 0, PP rank 0, TP rank 1
      ValueError: Weight input_size_per_partition = 5472 is not divisible by group_size = 128.
    says: No tensor-parallel size
    never_says: --tensor-parallel-size
  - 'ValueError: Weight output_partition_size = 64 is not divisible by weight quantization block_n = 128.'
  - 'ValueError: Input size per partition (2368) must be divisible by group size (128).'
  - log: 'ValueError: WNA16 requires the MoE intermediate size per tensor-parallel partition (192) to be divisible by group_size (128).'
    says: '--enable-expert-parallel'
near_misses:
  - |
    INFO 05-02 10:00:00 [parallel_state.py:1004] rank 0 in world size 1 is assigned as DP rank 0, PP rank 0, TP rank 0
    ValueError: Weight output_size_per_partition = 4304 is not divisible by min_thread_n = 64.
