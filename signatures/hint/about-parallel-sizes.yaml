id: about-parallel-sizes
title: The message speaks of a parallel size
role: hint
category: parallelism
rank: 27
match:
  - message: '(?i)(?:divisible|divide|multiple of).{0,80}(?:\btp\b|tp_size|parallel|world.size)|(?:tp_size|parallel.size|world.size).{0,80}(?:divisible|divide)'
  - exception: AssertionError
    statement: '% (?:self\.)?\w*(?:tp_size|world_size|ep_size)\b'
  - message: 'is not divisible by'
    unless: {tensor_parallel_size: 1, phase: [serving, configuring, allocating-kv-cache]}
  - message: '(?i)number of (?:required|available) \w+s|world size \(?\d+\)? is larger|local rank \d+ is out of|invalid device ordinal'
  - raised_in: 'vllm/distributed/utils\.py:get_pp_indices'
fixes:
  - summary: Try one device, to confirm that the split is at fault.
    when: {tensor_parallel_size: 2}
    unless: {pipeline_parallel_size: '>1', message: '~(?i)number of (?:required|available)|world size|local rank|ordinal'}
    set: {--tensor-parallel-size: 1}
    caveat: The model must then fit one device.
  - summary: Try a smaller `--tensor-parallel-size`, and give the other devices to `--pipeline-parallel-size`.
    when: {tensor_parallel_size: '>2'}
    unless: {message: '~(?i)number of (?:required|available)|world size|local rank|ordinal'}
  - summary: Check that vLLM sees as many devices as the product of its parallel sizes.
    when: {message: '~(?i)number of (?:required|available)|world size|local rank|ordinal'}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/distributed/utils.py
examples:
  - |
    ValueError: The flux count must be divisible by the tp_size
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/models/flux.py", line 9, in __init__
        assert heads % tp_size == 0
    AssertionError
  - |
    AssertionError: 9 is not divisible by 8
  - |
    ValueError: the number of required NPUs is odd
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/distributed/utils.py", line 9, in get_pp_indices
    ValueError: an odd thing happened
  - log: |
      $ vllm serve org/m -tp 8
      ValueError: the number of required NPUs is odd
    says: "as many devices"
    never_says: "Try one device"
  - log: |
      $ vllm serve org/m -tp 8
      ValueError: The flux count must be divisible by the tp_size
    says: "a smaller"
    never_says: "Try one device"
near_misses:
  - |
    ValueError: The flux count must be divisible by 8
