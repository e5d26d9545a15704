id: invalid-option-choice
title: '`{flag}` does not take the value `{given}`'
category: configuration
confidence: high
match:
  - message: '^(?:error: )?argument (?:-\w+/)?(?P<flag>--[\w-]+)\S*: invalid choice: ''?(?P<given>[^'' ]+)''?(?: \(choose from (?P<choices>[^)]+)\))?'
compute: closest_choice
explanation: This release's list of values for `{flag}` lacks it. The lists change between releases, so the command may be meant for another one.
fixes:
  - summary: Write `{meant_choice}`.
    changes_from: choice_changes
  - summary: Use `--runner pooling --convert embed`, which is what `reward` had come to mean.
    when: {flag: --convert, given: reward}
    versions: '>=0.16.0'
    set: {--runner: pooling, --convert: embed}
  - summary: Drop `--quantization` if the checkpoint is already quantized; vLLM reads the method from its config.
    when: {flag: --quantization}
    remove: --quantization
  - summary: Choose one of {choices}.
  - summary: Look up the values that the installed release takes.
    unless: {choices: set}
    steps: vllm serve --help
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/engine/arg_utils.py
examples:
  - log: |
      vllm serve: error: argument --dtype: invalid choice: 'bflaot16' (choose from 'auto', 'bfloat16', 'float16')
    says: --dtype bfloat16
  - log: |
      vllm serve: error: argument --convert: invalid choice: 'reward' (choose from auto, classify, embed, none)
    says: --runner pooling --convert embed
near_misses:
  - |
    vllm: error: argument subparser: invalid choice: 'sreve' (choose from 'chat', 'serve')
