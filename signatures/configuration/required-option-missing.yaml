id: required-option-missing
title: The command lacks `{missing}`
category: configuration
match:
  message: '^(?:error: )?the following arguments are required: (?P<missing>-.{1,200}?)(?: usage:.*)?$'
explanation: The program refuses the command line before anything starts.
fixes:
  - summary: Add `{missing}`, with a value. If the command has it, check that each line above it ends in a backslash.
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/entrypoints/cli/run_batch.py
examples:
  - log: |
      vllm run-batch: error: the following arguments are required: -o/--output-file
    says: 'Add `-o/--output-file`'
near_misses:
  - |
    vllm serve: error: the following arguments are required: model_tag
