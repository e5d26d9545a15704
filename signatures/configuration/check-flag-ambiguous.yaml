id: check-flag-ambiguous
title: '`{setting}` is short for several flags'
category: configuration
confidence: high
match:
  observation: command-flaw
  when: {flaw: ambiguous, setting: set}
explanation: A flag may be cut short only as far as no other flag begins the same way.
fixes:
  - summary: Write the one that you mean in full, such as {wanted}.
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/utils/argparse_utils.py
examples:
  - observation: {kind: command-flaw, flaw: ambiguous, setting: --max-num, wanted: '--max-num-batched-tokens, --max-num-seqs'}
    says: --max-num-seqs
near_misses:
  - observation: {kind: command-flaw, flaw: value, setting: --max-num}
