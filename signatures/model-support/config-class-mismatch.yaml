id: config-class-mismatch
title: The model's config is not of the class that vLLM's code expects
category: model-support
confidence: high
match:
  message: 'Invalid type of HuggingFace config\. Expected type: <class .[\w.]*?(?P<expected>\w+).>,? but found type: <class .(?P<found_module>[\w.-]*?)(?P<found>\w+).>'
explanation: '`architectures` in `config.json` selects code that needs `{expected}`, and the file was read as `{found}`.'
details:
  - text: That is the config of the text part alone, as fine-tuning and quantization tools often save it.
    when: {found: '~TextConfig$'}
fixes:
  - summary: Save the whole multimodal model, with the base model's `config.json`, and serve that.
    when: {found: '~TextConfig$'}
  - summary: For text-only weights, use vLLM 0.27.0 or later, and set `architectures` to `Qwen3_5ForCausalLM`.
    when: {found: Qwen3_5TextConfig}
  - summary: For text-only weights, use vLLM 0.27.0 or later, and set `architectures` to `Qwen3_5MoeForCausalLM`.
    when: {found: Qwen3_5MoeTextConfig}
  - summary: Drop `--trust-remote-code`, so that the built-in class reads the config.
    when: {found_module: '~^transformers_modules'}
    remove: --trust-remote-code
  - summary: Check `model_type` and `architectures` against the base model's, and use the vLLM and transformers versions that its card names.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/36236
  - https://github.com/vllm-project/vllm/issues/39231
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/multimodal/processing/context.py
examples:
  - log: |
      TypeError: Invalid type of HuggingFace config. Expected type: <class 'vllm.configs.tern.TernConfig'>, but found type: <class 'transformers.models.tern.TernTextConfig'>
    says: ['needs `TernConfig`', 'read as `TernTextConfig`', Save the whole multimodal model]
    never_says: Qwen
near_misses:
  - |
    TypeError: Invalid type of HuggingFace processor. Expected type: <class 'a.TernProcessor'>, but found type: <class 'a.TernTokenizer'>
