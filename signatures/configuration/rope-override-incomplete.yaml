id: rope-override-incomplete
title: The RoPE scaling in `--hf-overrides` lacks `{key}`
category: configuration
confidence: high
refines: rope-scaling-unsupported
match:
  - exception: KeyError
    message: '^''(?P<key>\w+)''$'
    statement: 'rope_(?:scaling|parameters)\['
    when: {--hf-overrides: '~rope_(?:scaling|parameters)'}
  - message: 'Missing required keys in `rope_(?:scaling|parameters)`.{0,60}?\{\W{1,2}(?P<key>\w+)'
    when: {--hf-overrides: '~rope_(?:scaling|parameters)'}
explanation: Each kind of scaling has keys that it can't do without, and vLLM fills in none of them.
fixes:
  - summary: Add `factor` to the RoPE settings; it is the length that you want, divided by the model's own.
    when: {key: factor}
    caveat: YaRN also needs the model's own length, as `original_max_position_embeddings`.
  - summary: Add `{key}` to the RoPE settings, with the value from the model's card or `config.json`.
    unless: {key: factor}
  - summary: Run with the model's own settings.
    remove: --hf-overrides
    basis: test
    caveat: Any other overrides go too, and the context is no longer extended.
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/model_executor/layers/rotary_embedding/__init__.py
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.32.0
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'hf_overrides': {'rope_parameters': {'rope_type': 'yarn'}}}
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/layers/rotary_embedding/__init__.py", line 90, in get_rope
          scaling_factor = rope_parameters["factor"]
      KeyError: 'factor'
    says: 'Add `factor`'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.32.0
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'hf_overrides': {'rope_parameters': {'rope_type': 'llama3'}}}
      KeyError: "Missing required keys in `rope_parameters` for 'rope_type'='llama3': {'low_freq_factor'}"
    says: 'Add `low_freq_factor`'
near_misses:
  - |
    INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.32.0
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/layers/rotary_embedding/__init__.py", line 90, in get_rope
        scaling_factor = rope_parameters["factor"]
    KeyError: 'factor'
