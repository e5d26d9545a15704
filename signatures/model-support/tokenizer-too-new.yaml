id: tokenizer-too-new
title: The installed libraries can't read the model's tokenizer
category: model-support
match:
  - message: 'data did not match any variant of untagged enum (?P<part>\w+Wrapper)'
  - message: 'Tokenizer class (?P<tokenizer_class>\w+) does not exist or is not currently imported'
  - message: '.list. object has no attribute .keys'
    frame: ':_set_model_specific_special_tokens\Z'
explanation: The tokenizer was most likely saved by a newer transformers than the one here.
details:
  - text: Only transformers 5 has `TokenizersBackend`.
    when: {tokenizer_class: TokenizersBackend}
fixes:
  - summary: Upgrade transformers to 4.45, which brings a tokenizers package that reads the newer `tokenizer.json`.
    when: {part: set}
    unless: {transformers_version: '>=4.45'}
    steps: pip install 'transformers>=4.45,<4.46'
  - summary: If the tokenizer comes with its own code, allow that code.
    when: {tokenizer_class: set}
    unless: {tokenizer_class: TokenizersBackend}
    set: {--trust-remote-code: true}
  - summary: If the model is a fine-tune, take the tokenizer from its base model with `--tokenizer`.
  - summary: Install the `transformers_version` that the model's `config.json` names.
    when: {part: unset}
    caveat: transformers 5 needs vLLM 0.19.1 or later.
references:
  - https://github.com/allenai/open-instruct/issues/738
  - https://github.com/hiyouga/LlamaFactory/issues/10310
examples:
  - log: |
      ValueError: Tokenizer class TokenizersBackend does not exist or is not currently imported.
    never_says: trust-remote-code
  - |
    Exception: data did not match any variant of untagged enum ModelWrapper at line 7001 column 3
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/transformers/tokenization_utils_base.py", line 90, in _set_model_specific_special_tokens
    AttributeError: 'list' object has no attribute 'keys'
near_misses:
  - |
    AttributeError: 'list' object has no attribute 'keys'
