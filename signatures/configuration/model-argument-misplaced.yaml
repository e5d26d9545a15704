id: model-argument-misplaced
title: The model is not where `vllm serve` expects it
category: configuration
confidence: high
match:
  - message: 'With `vllm serve`, you should provide the model as a positional argument|`model` should be provided as the first positional argument'
  - message: 'No model specified! Please specify model|the following arguments are required: model_tag'
explanation: '`vllm serve` takes the model as its first argument, without `--model`.'
fixes:
  - summary: Put the model's name or folder directly after `vllm serve`, and drop `--model`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/utils/__init__.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/utils/argparse_utils.py
examples:
  - |
    ValueError: With `vllm serve`, you should provide the model as a positional argument or in a config file instead of via the `--model` option.
  - |
    vllm serve: error: the following arguments are required: model_tag
near_misses:
  - |
    evaluate.py: error: the following arguments are required: --dataset
