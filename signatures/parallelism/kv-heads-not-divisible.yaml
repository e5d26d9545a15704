id: kv-heads-not-divisible
title: The model's attention heads do not divide across the devices
category: parallelism
confidence: high
match:
  - statement: '^assert \(?(?:self\.)?(?:total_)?(?P<kv>num_kv_heads|num_key_value_heads) % (?:self\.)?(?:\w*tp_\w*size|\w*world_size) == 0'
  - statement: '^assert \(?(?:self\.)?(?:\w*tp_\w*size|\w*world_size) % (?:self\.)?(?:total_)?num_(?P<kv>kv|key_value)_heads == 0'
  - statement: '^assert \(?(?:self\.)?(?:total_)?(?:num_heads % |num_attention_heads % )(?:self\.)?(?:\w*tp_\w*size|\w*world_size) == 0'
compute: sizes_to_try
explanation: Tensor parallelism gives each device whole heads, and this size does not allow that.
details:
  - text: The size must divide `num_key_value_heads` in the model's `config.json`, or be a multiple of it.
    when: {kv: set}
  - text: The size must divide the head count of every attention layer, an image encoder's included.
    unless: {kv: set}
fixes:
  - summary: Try a tensor-parallel size of {smaller_tp}.
    set: {--tensor-parallel-size: '{smaller_tp}'}
    caveat: The log does not give the head count. The model must then fit on fewer devices.
  - summary: Keep all {split_devices} GPUs in use, as {split_pp} pipeline stages of {split_tp}.
    set: {--tensor-parallel-size: '{split_tp}', --pipeline-parallel-size: '{split_pp}'}
    caveat: The model must support pipeline parallelism; most text models do.
  - summary: Choose a `--tensor-parallel-size` that divides both `num_attention_heads` and `num_key_value_heads`.
    unless: {smaller_tp: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/model_executor/models/llama.py
examples:
  - log: |
      INFO 05-02 10:00:00 [parallel_state.py:1004] rank 6 in world size 7 is assigned as DP rank 0, PP rank 0, TP rank 6
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/models/qwen2.py", line 124, in __init__
          assert tp_size % self.total_num_kv_heads == 0
      AssertionError
    says: [num_key_value_heads, --tensor-parallel-size 4]
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/models/llama.py", line 120, in __init__
        assert self.total_num_kv_heads % tp_size == 0
    AssertionError
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/models/llama.py", line 90, in __init__
          assert self.total_num_heads % tp_size == 0
      AssertionError
    says: 'every attention layer'
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/attention/layer.py", line 90, in __init__
        assert self.num_heads % self.num_kv_heads == 0
    AssertionError
