id: kernel-tile-not-filled
title: A GPU's share of a quantized layer does not fill the kernel's tiles
category: parallelism
match:
  - message: 'size_[nk] = (?P<slice>\d+),? (?:is )?not divisible by (?:tile_[nk]_size|min_thread_[nk]|thread_[nk]) = (?P<block>\d+)|Invalid thread config: '
    frame: '(?P<is_linear>kernels/(?:linear|mixed_precision)/|:apply_\w+_marlin_linear$|:prepare_\w+_layer_for_marlin$)'
    not_frame: '(?i)fused_moe/|:\w*moe'
  - message: 'size_[nk] = (?P<slice>\d+),? (?:is )?not divisible by (?:tile_[nk]_size|min_thread_[nk]|thread_[nk]) = (?P<block>\d+)'
  - message: 'Invalid thread config: |size_k = \d+, is not divisible by b_scales'
  - message: '(?P<experts>Intermediate size padding for w1 and w3)'
compute: sizes_to_try
explanation: Marlin and the FP4 kernels work in tiles of 64 or 128 columns. Tensor parallelism can cut a layer, most often the experts, to a width that is no multiple of that.
details:
  - This share is {slice} wide, and the tile {block}.
  - text: On one GPU, it is the layer's own width that does not suit the kernel.
    when: {tensor_parallel_size: 1}
fixes:
  - summary: If the model has experts, keep them whole on each GPU.
    unless: {tensor_parallel_size: 1, is_linear: set}
    set: {--enable-expert-parallel: true}
  - summary: Upgrade to vLLM 0.24.0 or later, which pads such layers for Marlin.
    unless: {experts: set, message: '~b_scales'}
    upgrade_to: 0.24.0
  - summary: Use Marlin's MoE kernels, which take this width.
    when: {experts: set}
    set: {--moe-backend: marlin}
  - summary: Keep all {split_devices} GPUs in use, as {split_pp} pipeline stages of {split_tp}.
    set: {--tensor-parallel-size: '{split_tp}', --pipeline-parallel-size: '{split_pp}'}
    caveat: The model must support pipeline parallelism; most text models do.
    basis: test
  - summary: Serve a checkpoint of this model that is quantized another way, or its 16-bit one.
references:
  - https://github.com/vllm-project/vllm/pull/45703
  - https://github.com/vllm-project/vllm/pull/48624
  - https://github.com/vllm-project/vllm/issues/49949
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.20.1
      INFO 03-04 10:00:00 [utils.py:233] non-default args: {'model': 'acme/small', 'tensor_parallel_size': 4}
      RuntimeError: size_n = 672 is not divisible by tile_n_size = 64
    says: ['--enable-expert-parallel', '0.24.0']
  - 'RuntimeError: Invalid thread config: thread_m_blocks = 1, thread_k = -1, thread_n = -1'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.24.0
      INFO 03-04 10:00:00 [utils.py:233] non-default args: {'model': 'acme/small', 'tensor_parallel_size': 1}
      NotImplementedError: Intermediate size padding for w1 and w3, for this NvFp4 backend, but this is not currently supported
    says: '--moe-backend marlin'
    never_says: '--enable-expert-parallel'
  - log: |
      INFO 03-04 10:00:00 [utils.py:233] non-default args: {'model': 'acme/small', 'tensor_parallel_size': 4}
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/kernels/linear/mixed_precision/marlin.py", line 9, in transform_w_q
      RuntimeError: size_n = 672 is not divisible by tile_n_size = 64
    never_says: '--enable-expert-parallel'
near_misses:
  - 'ValueError: size_n = 672 is not divisible by the number of shards'
