id: rope-scaling-unsupported
title: The model's RoPE scaling is in a form that this vLLM does not read
category: model-support
match:
  - statement: '^assert "factor" in rope_scaling'
  - message: 'Unknown RoPE scaling type|rope_(?:scaling|parameters) should have a .rope_type. key|Found conflicts between .rope_type=(?P<conflict>\w+)'
  - message: '`rope_scaling`(?: must be a dictionary with|.s (?:type|short_factor|long_factor) field must)|Missing required keys in `rope_(?:scaling|parameters)`'
  - exception: KeyError
    statement: 'rope_(?:scaling|parameters)\['
compute: transformers_4
explanation: The `rope_scaling` entry of the config has changed shape over time, and the model, transformers and vLLM here are not of the same age.
fixes:
  - summary: Upgrade to vLLM 0.6.4 or later, which reads the RoPE settings of Phi-3, Llama 3.1 and Qwen2-VL.
    when: {exception: [AssertionError, KeyError]}
    upgrade_to: 0.6.4
  - summary: Upgrade transformers to 4.43.2, which accepts `rope_type`.
    when: {message: '~must be a dictionary with (?:with )?two fields'}
    steps: pip install 'transformers>=4.43.2,<4.44'
  - summary: Go back to transformers 4, since 5 rewrites these settings.
    when: {message: '~Found conflicts|should have a'}
    unless: {transformers_version: '<5'}
    versions: '<0.19.1'
    steps: pip install {transformers_4}
  - summary: If you set the scaling yourself, name its kind with the key `rope_type`, not `type`, and give its `factor`.
    unless: {exception: [AssertionError, KeyError]}
  - summary: Use the vLLM and transformers versions that the model's card names, with the model's unedited `config.json`.
references:
  - https://github.com/vllm-project/vllm/issues/4366
  - https://github.com/vllm-project/vllm/issues/27505
  - https://github.com/vllm-project/vllm/pull/9250
  - https://github.com/meta-llama/llama3/issues/299
examples:
  - log: |
      INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.5.0
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/config.py", line 90, in _get_and_verify_max_len
          if rope_scaling is not None and rope_scaling["type"] != "su":
      KeyError: 'type'
    says: 0.6.4
  - log: |
      INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.11.0
      ValueError: Found conflicts between 'rope_type=default' (modern field) and 'type=mrope' (legacy field).
    says: transformers>=4.55.2,<5
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/config.py", line 90, in _get_and_verify_max_len
        assert "factor" in rope_scaling
    AssertionError
  - |
    ValueError: `rope_scaling` must be a dictionary with two fields, `type` and `factor`, got {'rope_type': 'llama3'}
near_misses:
  - |
    ValueError: Unknown RoPE base: the scaling type is fine
