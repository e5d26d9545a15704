id: check-value-refused
title: '`{setting}` does not take the value that it is given'
category: configuration
confidence: high
match:
  observation: command-flaw
  when: {flaw: value, setting: set}
explanation: vLLM checks the type and the range of each setting.
details:
  - text: The value is empty, as from a shell variable that is not set.
    unless: {given: set}
fixes:
  - summary: Make it {wanted}.
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/engine/arg_utils.py
examples:
  - observation: {kind: command-flaw, flaw: value, setting: --port, given: http, wanted: a whole number}
    says: Make it a whole number
    never_says: empty
near_misses:
  - observation: {kind: command-flaw, flaw: key, setting: --compilation-config, given: level}
