id: model-argument-misplaced
title: The model is not where `vllm serve` expects it
category: configuration
confidence: high
match:
  - message: 'With `vllm serve`, you should provide the model as a positional argument|`model` should be provided as the first positional argument'
  - message: '(?P<in_file>No model specified)! Please specify model|the following arguments are required: model_tag'
explanation: '`vllm serve` takes the model as its first argument, or from the key `model` of its `--config` file.'
fixes:
  - summary: Write `model` and every other key at the top level of the `--config` file, under no section. Or name the model directly after `vllm serve`.
    when: {in_file: set}
  - summary: Put the model's name or folder directly after `vllm serve`, and drop `--model`.
    unless: {in_file: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/utils/__init__.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/utils/argparse_utils.py
examples:
  - |
    ValueError: With `vllm serve`, you should provide the model as a positional argument or in a config file instead of via the `--model` option.
  - |
    vllm serve: error: the following arguments are required: model_tag
  - log: 'ValueError: No model specified! Please specify model either as a positional argument or in a config file.'
    says: top level
    never_says: drop `--model`
near_misses:
  - |
    evaluate.py: error: the following arguments are required: --dataset
