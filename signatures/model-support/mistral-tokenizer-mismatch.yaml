id: mistral-tokenizer-mismatch
title: The tokenizer's format does not suit the model's
category: model-support
confidence: high
match:
  - message: '.?(?:Cached)?MistralTokenizer.? object (?:has no attribute|is not callable)|Received a \w*MistralTokenizer for argument'
  - message: 'files matching the pattern.{1,200}Make sure that a Mistral tokenizer is present'
explanation: Mistral's own tokenizer is in use where a Hugging Face one is needed. A model must be loaded wholly in one of the two formats.
fixes:
  - summary: Use the Hugging Face tokenizer with a Hugging Face checkpoint.
    versions: '<0.12.0'
    remove: --tokenizer-mode
  - summary: Use the Hugging Face tokenizer with a Hugging Face checkpoint.
    versions: '>=0.12.0'
    set: {--tokenizer-mode: hf}
  - summary: If the repository has `params.json` and `consolidated.safetensors`, use Mistral's format throughout.
    when: {message: '~MistralTokenizer'}
    set: {--tokenizer-mode: mistral, --config-format: mistral, --load-format: mistral}
  - summary: Give `--tokenizer` a repository that has the tokenizer in the format you want.
references:
  - https://github.com/vllm-project/vllm/issues/16292
  - https://github.com/vllm-project/vllm/issues/16681
examples:
  - |
    AttributeError: 'MistralTokenizer' object has no attribute 'init_kwargs'
  - |
    OSError: Found 0 files matching the pattern: `tekken`. Make sure that a Mistral tokenizer is present in ['config.json'].
near_misses:
  - |
    TypeError: MistralTokenizer.encode() got an unexpected keyword argument 'padding'
  - |
    OSError: Found 2 files matching the pattern: `tekken`. Make sure only one Mistral tokenizer is present in /srv/tern.
