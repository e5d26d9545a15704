id: config-field-invalid
title: The model's config fails transformers' checks
category: model-support
confidence: high
match:
  - message: 'Field ''(?P<field>\w+)'' expected (?P<wanted>[\w\[\], ]{1,60}), got (?P<found>\w+)'
  - message: 'Validation error for field ''(?P<field>\w+)''|Field ''(?P<field>\w+)'' with value .{1,200} doesn.t match any type'
  - exception: 'StrictDataclassClassValidationError'
  - exception: 'ValueError|TypeError'
    frame: ['huggingface_hub/dataclasses\.py:validate$', 'transformers/configuration_utils\.py']
explanation: transformers 5 checks the type of each entry of `config.json`, and that they agree with each other. Version 4 let such slips pass.
details:
  - '`{field}` must be of the type {wanted}, and is {found}.'
fixes:
  - summary: Correct `{field}` in the model's `config.json`, or in `--hf-overrides` if it is set there; a number takes no quotes.
    versions: '>=0.6.4'
  - summary: Correct the entries of the model's `config.json` that the message names.
    unless: {field: set}
  - summary: If the model is a published one, download its newest `config.json`; its authors may have mended it.
references:
  - https://github.com/vllm-project/vllm/issues/38379
examples:
  - log: |
      TypeError: Field 'max_position_embeddings' expected int, got str (value: '2048')
    says: ['Correct `max_position_embeddings`', 'type int']
  - |
    huggingface_hub.errors.StrictDataclassFieldValidationError: Validation error for field 'use_cache':
  - |
    huggingface_hub.errors.StrictDataclassClassValidationError: Class validation error for validator 'validate_layer_type':
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/transformers/configuration_utils.py", line 90, in from_dict
      File "/venv/site-packages/huggingface_hub/dataclasses.py", line 90, in validate
      File "/venv/site-packages/transformers/models/llama/configuration_llama.py", line 90, in validate_architecture
    ValueError: The hidden size (100) is not a multiple of the number of attention heads (3).
near_misses:
  - |
    TypeError: Field 'name' expected a string
