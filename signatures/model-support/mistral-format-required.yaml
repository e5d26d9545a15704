id: mistral-format-required
title: This Mistral model needs Mistral's own file formats
category: model-support
confidence: high
match:
  - message: 'This model requires `--tokenizer-mode mistral`|`tokenizer_mode` must be .mistral'
  - exception: KeyError
    message: 'Mistral3Config'
    frame: 'tokenization_auto\.py'
explanation: It was loaded with a Hugging Face tokenizer, which this model does not have or can't use.
fixes:
  - summary: Load the tokenizer, config and weights in Mistral's format.
    unless: {model: '~(?i)gguf'}
    set: {--tokenizer-mode: mistral, --config-format: mistral, --load-format: mistral}
    caveat: The repository must have `params.json` and `consolidated.safetensors`.
  - summary: For a converted copy, give `--tokenizer` the original repository, with `--tokenizer-mode mistral`.
references:
  - https://github.com/vllm-project/vllm/issues/17210
  - https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/model_executor/models/pixtral.py
examples:
  - |
    ValueError: This model requires `--tokenizer-mode mistral`
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/transformers/models/auto/tokenization_auto.py", line 90, in from_pretrained
    KeyError: <class 'transformers.models.mistral3.configuration_mistral3.Mistral3Config'>
near_misses:
  - |
    ValueError: This model requires `--tokenizer-mode slow`
