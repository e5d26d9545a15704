id: check-key-unknown
title: '`{setting}` has no key `{given}`'
category: configuration
confidence: high
match:
  observation: command-flaw
  when: {flaw: key, setting: set, given: set}
explanation: The keys of JSON options change between releases. Recent releases refuse one that they lack, and earlier ones ignore it.
fixes:
  - summary: Write `{wanted}` in place of `{given}`.
  - summary: Remove `{given}`, or look up its name in this release's documentation of `{setting}`.
    unless: {wanted: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/config/utils.py
examples:
  - observation: {kind: command-flaw, flaw: key, setting: --compilation-config, given: level, wanted: mode}
    says: Write `mode`
near_misses:
  - observation: {kind: command-flaw, flaw: value, setting: --compilation-config, given: level}
