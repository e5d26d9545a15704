id: max-model-len-too-large
title: The context length asked for is more than the model has
category: configuration
confidence: high
match:
  message: 'User-specified max_model_len \((?P<asked>\d+)\) is greater than the derived max_model_len(?: \((?P<length_key>\w+)=(?P<derived_length>[\d.]+)(?: or model_max_length=(?P<stated_length>\w+))?)?'
compute: longest_model_length
explanation: '`--max-model-len` is {asked}.'
details:
  - The model's config allows {longest_length} tokens.
fixes:
  - summary: 'Add `"max_position_embeddings": {asked}` to `--hf-overrides`, as YaRN''s `factor` no longer raises it. Name the scaling `rope_parameters`, with the model''s `rope_theta` and `original_max_position_embeddings` in it.'
    when: {--hf-overrides: ~yarn}
    versions: '>=0.30.0'
  - summary: Lower `--max-model-len` to {longest_length}.
    set: {--max-model-len: '{longest_length}'}
  - summary: Drop `--max-model-len`, so that the model's own limit applies.
    unless: {longest_length: set}
    remove: --max-model-len
  - summary: If the model's card describes RoPE scaling such as YaRN for longer contexts, turn it on with `--hf-overrides`, and keep the model's `rope_theta` in it.
    unless: {--hf-overrides: ~yarn}
    versions: '>=0.6.4'
    caveat: '`VLLM_ALLOW_LONG_MAX_MODEL_LEN=1` only skips the check; positions past the limit can give nonsense or a crash.'
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/model.py
examples:
  - log: |
      ValueError: User-specified max_model_len (20000) is greater than the derived max_model_len (max_position_embeddings=4096.0 or model_max_length=None in model's config.json).
    says: --max-model-len 4096
  - log: |
      ValueError: User-specified max_model_len (90000) is greater than the derived max_model_len (max_position_embeddings=8192 or model_max_length=65536 in model's config.json).
    says: --max-model-len 65536
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.30.0
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'hf_overrides': {'rope_scaling': {'type': 'yarn', 'factor': 2}}}
      ValueError: User-specified max_model_len (16384) is greater than the derived max_model_len (max_position_embeddings=8192)
    says: '"max_position_embeddings": 16384'
    never_says: turn it on
near_misses:
  - |
    ValueError: long_prefill_token_threshold (9000) cannot be greater than the max_model_len (4096).
