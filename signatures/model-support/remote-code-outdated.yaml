id: remote-code-outdated
title: The model's own code does not suit the installed transformers
category: model-support
match:
  - exception: 'AttributeError|TypeError|ImportError'
    raised_in: 'transformers_modules/'
    not_message: 'No module named|undefined symbol|cannot open shared object|requires the following packages|NoneType'
  - message: '_pad\(\) got an unexpected keyword argument .padding_side|ChatGLM\w*Tokenizer. object has no attribute|BaichuanTokenizer. object has no attribute .sp_model'
refines: [config-attribute-missing, processor-mismatch]
explanation: The Python files that come with the model were written against another release of transformers.
fixes:
  - summary: Replace the model's `*.py` files with those of the original repository's newest revision.
  - summary: Install the `transformers_version` that the model's `config.json` names, if this vLLM accepts it (`pip check`).
  - summary: If transformers has since added this model, drop `--trust-remote-code`.
    basis: test
    remove: --trust-remote-code
references:
  - https://github.com/vllm-project/vllm/issues/12820
examples:
  - |
    TypeError: TernTokenizer._pad() got an unexpected keyword argument 'padding_side'
  - |
    Traceback (most recent call last):
      File "/cache/transformers_modules/acme/modeling_tern.py", line 90, in forward
    AttributeError: 'DynamicCache' object has no attribute 'seen_tokens'
near_misses:
  - |
    Traceback (most recent call last):
      File "/cache/transformers_modules/acme/modeling.py", line 9, in <module>
    ModuleNotFoundError: No module named 'timm'
