id: kv-page-sizes-differ
title: The layers' KV cache pages can't be brought to one size
category: model-support
confidence: high
match:
  message: 'page size (?:of the layer )?is not divisible by the maximum page size'
explanation: All layers share one pool of equal pages. Here some layers, often a draft model's or those with another KV data type, need a size that the others' does not divide.
fixes:
  - summary: Run without the draft model, or pick one with the target's kind of attention.
    when: {speculative_config: set}
    remove: --speculative-config
  - summary: Keep the KV cache in the model's own data type.
    when: {kv_cache_dtype: set}
    unless: {kv_cache_dtype: auto}
    remove: --kv-cache-dtype
  - summary: Leave out any draft model, `--kv-cache-dtype` and `--block-size`, and add them back one at a time.
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.14.1/vllm/v1/core/kv_cache_utils.py
examples:
  - |
    NotImplementedError: The page size of the layer is not divisible by the maximum page size. Cannot unify by adjusting block_size.
near_misses:
  - |
    ValueError: The input size is not divisible by the block size.
