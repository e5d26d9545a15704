id: context-parallel-size-invalid
title: The decode context parallel size does not suit this model
category: parallelism
confidence: high
match:
  - message: 'tp_size=(?P<ranks>\d+) must be divisible by ?dcp_size=(?P<dcp>\d+)'
  - message: 'must be greater than total num kv heads \d+ when enable decode context|Decode context parallelism for GQA/MQA requires'
  - message: 'decode context parallel size must less than or equal to \(tensor parallel size (?P<ranks>\d+) .{1,60} = (?P<most>\d+), but got (?P<dcp>\d+)'
  - message: 'decode-context-parallel-size. \((?P<dcp>\d+)\) exceeds the maximum supported value \((?P<most>\d+)\) for .--tensor-parallel-size. \((?P<ranks>\d+)'
  - message: '(?:q per kv attn heads|query heads per KV head) \((?P<queries>\d+)\) must be divisible by (?:dcp world size|dcp_size|.--decode-context)[^(]{1,80}\((?P<dcp>\d+)\)'
compute: context_size_that_fits
explanation: >-
  Decode context parallelism shares the KV cache among tensor-parallel ranks that would hold copies of it, so its
  size must divide the tensor-parallel size. Without MLA, it is also limited to that size over the number of KV heads.
fixes:
  - summary: Lower the decode context parallel size to {smaller_dcp}.
    when: {smaller_dcp: '>1'}
    set: {--decode-context-parallel-size: '{smaller_dcp}'}
  - summary: Turn decode context parallelism off.
    set: {--decode-context-parallel-size: 1}
references:
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/config/model.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/parallel.py
examples:
  - log: 'ValueError: tp_size=4 must be divisible bydcp_size=8.'
    says: --decode-context-parallel-size 4
  - log: 'AssertionError: decode context parallel size must less than or equal to (tensor parallel size 8 // total num kv heads 4) = 2, but got 8'
    says: --decode-context-parallel-size 2
  - 'AssertionError: tensor parallel size 2 must be greater than total num kv heads 8 when enable decode context parallel for GQA/MQA'
  - log: 'ValueError: `--decode-context-parallel-size` (8) exceeds the maximum supported value (2) for `--tensor-parallel-size` (8) and 4 KV heads.'
    says: '--decode-context-parallel-size 2'
  - 'ValueError: The number of query heads per KV head (3) must be divisible by `--decode-context-parallel-size` (2) for GQA/MQA.'
  - 'ValueError: The number of query heads per KV head (3) must be divisible by dcp_size // pcp_size (2) for GQA/MQA.'
near_misses:
  - 'AssertionError: decode context parallel group is already initialized'
