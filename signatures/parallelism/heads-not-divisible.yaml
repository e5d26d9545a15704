id: heads-not-divisible
title: '{whole} attention heads do not divide across {ranks} devices'
category: parallelism
confidence: high
match:
  - line: '^Total number of attention heads \((?P<whole>\d+)\) must be divisible by tensor parallel size \((?P<ranks>\d+)\)'
  - message: 'Total number of attention heads \((?P<whole>\d+)\) must be divisible by tensor parallel size \((?P<ranks>\d+)\)'
compute: sizes_that_divide
explanation: Tensor parallelism gives each device the same number of whole heads.
details:
  - text: Below {ranks}, that allows a size of {dividing_sizes}.
    when: {ranks: '>2'}
fixes:
  - summary: Use a tensor-parallel size of {smaller_tp}.
    unless: {smaller_tp_is_untried: set}
    set: {--tensor-parallel-size: '{smaller_tp}'}
    caveat: The model must then fit on fewer devices.
  - summary: Use a tensor-parallel size of {smaller_tp}.
    when: {smaller_tp_is_untried: set}
    set: {--tensor-parallel-size: '{smaller_tp}'}
    caveat: The model must then fit on fewer devices, and its other dimensions must divide by {smaller_tp} too.
  - summary: Keep all {split_devices} GPUs in use, as {split_pp} pipeline stages of {split_tp}.
    set: {--tensor-parallel-size: '{split_tp}', --pipeline-parallel-size: '{split_pp}'}
    caveat: The model must support pipeline parallelism; most text models do.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/model.py
examples:
  - log: 'ValueError: Total number of attention heads (28) must be divisible by tensor parallel size (8).'
    says: ['1, 2, 4 or 7', --tensor-parallel-size 4, --pipeline-parallel-size 2]
    never_says: --tensor-parallel-size 7
  - log: |
      pydantic_core._pydantic_core.ValidationError: 1 validation error for VllmConfig
        Value error, Total number of attention heads (64) must be divisible by tensor parallel size (6). [type=value_error]
    says: [--tensor-parallel-size 4, 3 pipeline stages of 2]
  - 'Total number of attention heads (28) must be divisible by tensor parallel size (8).'
near_misses:
  - 'ValueError: embed_dim must be divisible by num_heads (got `embed_dim`: 1000 and `num_heads`: 12).'
