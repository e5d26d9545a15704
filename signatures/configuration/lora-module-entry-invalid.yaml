id: lora-module-entry-invalid
title: An entry of `--lora-modules` is malformed
category: configuration
confidence: high
match:
  message: '^(?:error: )?Invalid (?:fields|JSON format) for --lora-modules: (?:.{0,600}unexpected keyword argument ''(?P<key>\w+)'')?'
explanation: Each adapter is either `NAME=PATH`, or one JSON object.
details:
  - That object has no key `{key}`.
fixes:
  - summary: Write each adapter as `NAME=PATH`, with spaces between them, or as a quoted JSON object with the keys `name` and `path`, and optionally `base_model_name`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/entrypoints/openai/cli_args.py
examples:
  - log: |
      vllm serve: error: Invalid fields for --lora-modules: {"id": "a"} - LoRAModulePath.__init__() got an unexpected keyword argument 'id'
    says: ['no key `id`', '`name` and `path`']
  - |
    vllm serve: error: Invalid JSON format for --lora-modules: adapters/sql
near_misses:
  - |
    ValueError: Invalid path for --lora-modules: acme
