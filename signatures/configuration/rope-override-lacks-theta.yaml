id: rope-override-lacks-theta
title: The RoPE settings in `--hf-overrides` lack `rope_theta`
category: configuration
confidence: high
match:
  exception: TypeError
  message: 'unsupported operand type\(s\) for \*\* or pow\(\): .NoneType.'
  raised_in: 'modeling_rope_utils\.py|rotary_embedding'
  when: {--hf-overrides: '~rope_(?:scaling|parameters)'}
  unless: {--hf-overrides: '~rope_theta'}
explanation: The override replaces the model's whole RoPE object, which also held the base frequency.
fixes:
  - summary: Copy `rope_theta` from the model's `config.json` into the RoPE object of `--hf-overrides`, and name that object `rope_parameters`.
    versions: '>=0.12.0'
  - summary: Run with the model's own settings.
    remove: --hf-overrides
    basis: test
    caveat: Any other overrides go too, and the context is no longer extended.
references:
  - https://github.com/vllm-project/vllm/blob/v0.36.0/docs/features/context_extension.md
examples:
  - log: |
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'hf_overrides': {'rope_parameters': {'rope_type': 'yarn', 'factor': 2}}}
      Traceback (most recent call last):
        File "/venv/site-packages/transformers/modeling_rope_utils.py", line 90, in _compute_yarn_parameters
      TypeError: unsupported operand type(s) for ** or pow(): 'NoneType' and 'Tensor'
    says: Copy `rope_theta`
near_misses:
  - |
    INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'hf_overrides': {'rope_parameters': {'rope_theta': None}}}
    Traceback (most recent call last):
      File "/venv/site-packages/transformers/modeling_rope_utils.py", line 90, in _compute_yarn_parameters
    TypeError: unsupported operand type(s) for ** or pow(): 'NoneType' and 'Tensor'
