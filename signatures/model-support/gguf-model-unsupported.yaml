id: gguf-model-unsupported
title: vLLM can't load this model from GGUF
category: model-support
confidence: high
match:
  - message: 'GGUF model with architecture (?P<kind>[\w.-]+) is not supported yet|Unknown gguf model_type: (?P<kind>[\w.-]+)'
  - message: 'Failed to map GGUF parameters|Can.t get gguf config for|is not a valid GGMLQuantizationType|Unsupported GGUF quantization type|Could not find mm_proj file'
  - message: '^Architecture (?P<kind>[\w.-]+) not supported$'
explanation: GGUF support is experimental, and covers only the architectures and tensor types that transformers, the gguf package and vLLM all know.
details:
  - This file's architecture is `{kind}`.
fixes:
  - summary: Use the model's safetensors checkpoint; an AWQ, GPTQ or FP8 one saves memory as GGUF does.
  - summary: Take the config and tokenizer from the original repository, with `--hf-config-path` and `--tokenizer`.
    when: {message: '~(?i)architecture|gguf config'}
    unless: {--hf-config-path: set}
    versions: '>=0.8.0'
    caveat: This gets past transformers only; vLLM may still lack the mapping of the tensors' names.
  - summary: Upgrade the plugin that reads GGUF, which gains architectures apart from vLLM.
    versions: '>=0.24.0'
    steps: pip install --upgrade vllm-gguf-plugin
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/7357
  - https://github.com/vllm-project/vllm/issues/30691
  - https://github.com/vllm-project/vllm/blob/v0.22.1/docs/features/quantization/gguf.md
examples:
  - log: |
      ValueError: GGUF model with architecture tern2 is not supported yet.
    says: '`tern2`'
  - |
    RuntimeError: Failed to map GGUF parameters (2): ['lm_head.weight', 'model.norm.weight']
  - |
    ValueError: Architecture tern2 not supported
  - log: |
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'tern.gguf', 'hf_config_path': 'acme/tern'}
      ValueError: GGUF model with architecture tern2 is not supported yet.
    never_says: Take the config
near_misses:
  - |
    ValueError: Architecture sm_52 not supported by this compiler
