id: lora-target-modules-unsupported
title: The adapter targets layers that vLLM can't adapt in this model
category: weights
confidence: high
match:
  message: 'expected target modules in .{1,3000} but received (?:\[[''‘](?P<module>[\w.]+))?'
explanation: Either it was trained for another base model, or it covers layers that take no LoRA in this vLLM.
details:
  - One of them is `{module}`.
fixes:
  - summary: Check that `base_model_name_or_path` in `adapter_config.json` is the model being served.
    basis: test
  - summary: Merge the adapter into the base model (PEFT's `merge_and_unload()`), and serve the result.
  - summary: Train it again with `target_modules` limited to those that the message expects.
references:
  - https://github.com/vllm-project/vllm/blob/v0.14.1/vllm/lora/lora_model.py
examples:
  - log: |
      ValueError: While loading /srv/sql, expected target modules in ['q_proj', 'v_proj'] but received ['visual.blocks.0.attn.qkv'].
    says: '`visual.blocks.0.attn.qkv`'
near_misses:
  - |
    ValueError: expected target modules in adapter_config.json, and found none
