id: check-setting-ignored
title: '`{setting}` has no effect'
category: configuration
confidence: high
match:
  observation: command-flaw
  when: {flaw: ignored, setting: set}
explanation: vLLM carries on as if it had not been given.
fixes:
  - summary: Write `{wanted}` instead.
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/envs.py
examples:
  - observation: {kind: command-flaw, flaw: ignored, setting: VLLM_NO_USAGE_STATS=yes, wanted: VLLM_NO_USAGE_STATS=1}
    says: Write `VLLM_NO_USAGE_STATS=1`
near_misses:
  - observation: {kind: command-flaw, flaw: value, setting: VLLM_NO_USAGE_STATS}
