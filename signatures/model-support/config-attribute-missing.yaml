id: config-attribute-missing
title: The model's config has no `{attribute}`
category: model-support
match:
  - message: '^[''‘]?(?P<family>\w+Config)[''’]? object has no attribute [''‘](?P<attribute>\w+)'
    # These are vLLM's own settings and those of other libraries, not a model's.
    unless:
      family:
        - '~^(?:Model|Vllm|Cache|Parallel|Scheduler|Pooler|Compilation|Speculative|LoRA|Load|Device|Decoding|Engine)Config'
        - '~^(?:Observability|MultiModal|KV\w+|Pass|Attention|Kernel|EPLB|Profiler|StructuredOutputs|Lora|Generation|Fused\w+)Config'
        - '~Quant|Fp8|Fp4|fp4|AWQ|GPTQ|GGUF|Marlin|Tensors|Bytes|Ascend|Neuron|Rollout|Train|GRPO'
      attribute: '~^(?:_|get$)'
  - message: 'The text_config extracted from the model config does not have `(?P<attribute>\w+)`'
  - statement: '^assert hasattr\((?:config\.)?text_config, "(?P<attribute>\w+)"\)'
compute: [family_releases, transformers_4]
explanation: vLLM's code and the config disagree on its layout. Either this vLLM predates the model, or transformers is not the version that it was written against.
details:
  - text: vLLM {vllm_version} does predate `{known_architecture}`.
  - text: transformers 5 moved `{attribute}` into `rope_parameters`.
    when: {attribute: rope_theta}
fixes:
  - summary: Use vLLM {wanted_releases}, which has `{known_architecture}`.
    steps: pip install {requirement}
  - summary: Use vLLM {wanted_releases}, which has `{known_architecture}`.
    when: {requirement: unset}
  - summary: Go back to transformers 4, which this vLLM was written against.
    when: {transformers_version: '>=5'}
    versions: '<0.19.1'
    steps: pip install {transformers_4}
  - summary: Upgrade to vLLM 0.9.0 or later, where this attribute is optional.
    when: {family: PixtralVisionConfig, attribute: spatial_merge_size}
    upgrade_to: 0.9.0
  - summary: Use the vLLM and transformers versions that the model's card names.
    steps: pip show vllm transformers
  - summary: If the model was fine-tuned or converted, compare its `config.json` with the base model's, and restore `{attribute}`.
    basis: test
    when: {known_architecture: unset}
references:
  - https://github.com/vllm-project/vllm/issues/14687
  - https://github.com/vllm-project/vllm/issues/16645
  - https://github.com/vllm-project/vllm/issues/17565
examples:
  - log: |
      INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.8.1
      AttributeError: 'Llama4Config' object has no attribute 'vocab_size'
    says: Use vLLM 0.8.3 or later
  - log: |
      INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.11.0
      AttributeError: 'Llama4Config' object has no attribute 'vocab_size'
    never_says: Use vLLM 0
  - |
    ValueError: The text_config extracted from the model config does not have `num_attention_heads` attribute.
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/transformers_utils/config.py", line 90, in get_hf_text_config
        assert hasattr(text_config, "num_attention_heads")
    AssertionError
near_misses:
  - |
    AttributeError: 'SchedulerConfig' object has no attribute 'delay'
