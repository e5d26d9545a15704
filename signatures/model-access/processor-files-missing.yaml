id: processor-files-missing
title: The model's processor config or code is missing
category: model-access
match:
  - message: 'does not appear to have a file named (?P<file>\w*processor_config\.json|[\w.-]+\.py)'
  - message: 'Can.t (?:load image processor|load feature extractor|load video processor|load processor) for'
explanation: The model needs files besides its weights and tokenizer, which fine-tuning and quantization tools often leave out.
details:
  - The missing file is `{file}`.
fixes:
  - summary: Copy `{file}`, and the base model's other `*.py` files, into the model's folder; `auto_map` in its config names that code.
    when: {file: '~\.py$'}
  - summary: Copy `preprocessor_config.json`, any other `*processor_config.json` and any `*.py` files from the base model into the model's folder.
references:
  - https://github.com/vllm-project/llm-compressor/issues/1305
  - https://github.com/vllm-project/vllm/issues/6934
examples:
  - log: |
      OSError: /srv/tern-vl does not appear to have a file named preprocessor_config.json.
    says: The missing file is
  - |
    OSError: Can't load image processor for '/srv/tern-vl'.
near_misses:
  - |
    OSError: /srv/tern-vl does not appear to have a file named config.json.
