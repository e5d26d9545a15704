id: option-name-ambiguous
title: This vLLM has no option `{given}`, and several begin so
category: configuration
confidence: high
match:
  message: '^(?:error: )?ambiguous option: (?P<given>-[\w-]+)(?:=\S*)? could match (?P<choices>-[\w-]+(?:, -[\w-]+)*)'
compute: ambiguous_flag
explanation: The start of a name is enough only while one option has it, so a later release can refuse a command that worked.
details:
  - '`{given}` {flag_reason}.'
fixes:
  - summary: Write `--port` for vLLM's port; `docker run`'s own `-p` goes before the image's name.
    when: {given: -p}
  - summary: Drop `{given}` and its value; it {flag_reason}.
    changes_from: flag_changes
  - summary: Write `{meant_flag}` in place of `{given}`.
  - summary: Write the whole name of the option that you mean, one of {choices}.
    unless: {flag_changes: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/utils/argparse_utils.py
examples:
  - log: |
      vllm serve: error: ambiguous option: --device could match --device-ids, --device-memory-utilization
    says: ['Drop `--device`', the installed build decides]
    never_says: whole name
  - log: |
      vllm serve: error: ambiguous option: --max-num=4 could match --max-num-batched-tokens, --max-num-seqs
    says: 'one of --max-num-batched-tokens, --max-num-seqs'
    never_says: in place of
  - log: |
      vllm serve: error: ambiguous option: --quant could match --quantization, --quantization-config
    says: 'Write `--quantization` in place'
  - log: |
      vllm serve: error: ambiguous option: --kv-cache-d could match --kv-cache-dtype-skip-layers, --kv-cache-dtype
    says: 'Write `--kv-cache-dtype` in place'
  - log: |
      vllm serve: error: ambiguous option: -p could match -pp, -pcp
    says: 'Write `--port`'
  - log: |
      vllm serve: error: ambiguous option: --cpu could match --cpu-offload-gb, --cpu-offload-params
    says: 'Drop `--cpu`'
near_misses:
  - |
    ValueError: ambiguous option: the answer could match two choices
