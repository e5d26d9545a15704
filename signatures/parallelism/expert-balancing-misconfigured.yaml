id: expert-balancing-misconfigured
title: Expert load balancing does not suit the parallel layout
category: parallelism
confidence: high
match:
  message: '(?P<needs_ep>enable_expert_parallel must be True to use EPLB)|EPLB requires tensor|(?P<uneven>EPLB currently only supports even distribution)'
explanation: The balancer moves experts between GPUs, so it needs expert parallelism over several GPUs, with as many experts on each.
fixes:
  - summary: Turn expert parallelism on.
    when: {needs_ep: set}
    set: {--enable-expert-parallel: true}
  - summary: Set `num_redundant_experts` in `--eplb-config` so that the experts, with those added, divide by the number of ranks.
    when: {uneven: set}
    versions: '>=0.10.2'
  - summary: Turn the balancer off.
    remove: --enable-eplb
references:
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/config/parallel.py
examples:
  - 'ValueError: enable_expert_parallel must be True to use EPLB.'
  - 'ValueError: EPLB currently only supports even distribution of experts across ranks. Got 128 experts and 6 EP ranks.'
near_misses:
  - 'ValueError: enable_expert_parallel must be True to use DeepEP.'
