id: config-dtype-unknown
title: The model's config names the data type `{given}`, which torch does not have
category: model-support
refines: dependency-version-mismatch
match:
  message: "^module 'torch' has no attribute '(?P<given>\\w+)'"
  raised_in: 'transformers/configuration_utils\.py:__(?:post_)?init__'
explanation: transformers looks `dtype` from `config.json` up in torch, so it must be one of torch's own names.
fixes:
  - summary: Write `dtype` (or `torch_dtype`) in `config.json` in full, as `bfloat16`, `float16` or `float32`.
references:
  - https://github.com/huggingface/transformers/blob/main/src/transformers/configuration_utils.py
examples:
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/transformers/configuration_utils.py", line 50, in __post_init__
        File "/opt/venv/lib/python3.12/site-packages/torch/__init__.py", line 50, in __getattr__
      AttributeError: module 'torch' has no attribute 'bf16'
    says: 'bfloat16'
    never_says: 'pip'
near_misses:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/utils/torch_utils.py", line 50, in <module>
    AttributeError: module 'torch' has no attribute 'float8_e8m0fnu'
