id: check-options-disagree
title: '`{setting}` does not agree with the other options'
category: configuration
confidence: high
match:
  observation: command-flaw
  when: {flaw: combination, setting: set}
explanation: vLLM does not add or drop an option by itself to make them agree.
fixes:
  - summary: Add `{wanted}`, or leave `{setting}` out.
  - summary: Change one of the two, or leave `{setting}` out.
    unless: {wanted: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/entrypoints/launchers/cli_args.py
examples:
  - observation: {kind: command-flaw, flaw: combination, setting: --enable-log-outputs, wanted: --enable-log-requests}
    says: Add `--enable-log-requests`
near_misses:
  - observation: {kind: command-flaw, flaw: value, setting: --enable-log-outputs}
