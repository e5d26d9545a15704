id: redundant-experts-need-balancer
title: Redundant experts were asked for without the expert load balancer
category: configuration
confidence: high
match:
  message: 'num_redundant_experts is set to \d+ but EPLB is not enabled'
explanation: The balancer (EPLB) is what places the extra copies of experts.
fixes:
  - summary: Turn on the expert load balancer.
    set: {--enable-eplb: true, --enable-expert-parallel: true}
  - summary: Drop the balancer's settings.
    remove: [--eplb-config, --num-redundant-experts]
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/parallel.py
examples:
  - log: |
      ValueError: num_redundant_experts is set to 8 but EPLB is not enabled. Either enable EPLB or unset num_redundant_experts.
    says: '--enable-eplb'
near_misses:
  - |
    ValueError: num_redundant_experts must be non-negative, but got -8.
