id: check-name-not-importable
title: '`{setting}` names `{given}`, which can''t be imported'
category: configuration
confidence: high
match:
  observation: command-flaw
  when: {flaw: import, setting: set, given: set}
explanation: vLLM imports it by its full name, such as `package.module.Class`.
fixes:
  - summary: Correct the name, or install its package in vLLM's environment, or add its folder to `PYTHONPATH`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/entrypoints/serve/middleware/register.py
examples:
  - observation: {kind: command-flaw, flaw: import, setting: --middleware, given: gate.Keeper}
    says: PYTHONPATH
near_misses:
  - observation: {kind: command-flaw, flaw: value, setting: --middleware, given: gate.Keeper}
