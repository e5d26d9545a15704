id: dependency-version-refused
title: The installed `{package}` is outside the versions allowed
category: installation
confidence: high
match:
  - message: '(?P<package>[\w-]{2,40}) version is wrong\. Please install (?P<requirement>(?:bitsandbytes|deepspeed|bitblas|intel_extension_for_pytorch)>=[\d.]*\d)'
  - message: '(?<![\w-])(?P<requirement>(?P<package>[\w-]{2,40})[<>=!][<>=!,\d.]{1,40}) is required for a normal functioning of this module'
  - message: '[Bb]ackend requires? (?P<requirement>(?P<package>transformers)>=[\d.]*\d).{0,200}but got'
  - message: 'ModelScope needs (?P<requirement>(?P<package>modelscope)>=[\d.]*\d)'
table:
  key: package
  rows:
    ~bitsandbytes|deepspeed|bitblas|transformers|tokenizers|huggingface[-_]hub|safetensors|accelerate|modelscope|numpy: {is_known: true}
explanation: This feature checks for `{requirement}` before it runs.
fixes:
  - summary: Install a version in that range.
    when: {is_known: set}
    steps: pip install {requirement}
  - summary: Install a version in that range that suits your torch.
    unless: {is_known: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/model_executor/model_loader/bitsandbytes_loader.py
examples:
  - log: 'ImportError: bitsandbytes version is wrong. Please install bitsandbytes>=0.46.1.'
    says: pip install 'bitsandbytes>=0.46.1'
  - 'ImportError: tokenizers>=0.21,<0.22 is required for a normal functioning of this module, but found tokenizers==0.19.1.'
  - log: |
      ImportError: Transformers modeling backend requires transformers>=5.0.0 for MoE models support, but got 4.57.1
    says: 'transformers>=5.0.0'
  - |
    ImportError: Using vLLM with ModelScope needs modelscope>=1.18.1, please install by `pip install modelscope -U`
near_misses:
  - 'ImportError: Please install bitsandbytes>=0.46.1 via `pip install bitsandbytes>=0.46.1` to use bitsandbytes quantizer.'
