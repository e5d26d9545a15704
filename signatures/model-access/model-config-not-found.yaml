id: model-config-not-found
title: vLLM found no `config.json` for the model
category: model-access
confidence: high
match:
  - message: 'No supported config format found in (?P<path>\S*[^\s.])'
  - message: 'Invalid repository ID or local directory specified: ''(?P<path>[^'']*)'''
  - message: '(?:^|\s)(?P<path>\S+) does not appear to have a file named config\.json'
  - message: 'Can.t load the configuration of ''(?P<path>[^'']*)'''
  - message: 'Could not detect config format for no config file found|Failed to load mistral .params\.json. config'
explanation: Either the name is wrong, or the folder or repository has no config at its top level, or the Hub would not show it.
details:
  - It looked in `{path}`.
fixes:
  - summary: For GGUF, give the path of the `.gguf` file itself, not its folder or repository.
    when: {path: '~(?i)gguf'}
  - summary: For GGUF, install the plugin that reads it.
    when: {path: '~(?i)gguf'}
    versions: '>=0.24.0'
    steps: pip install vllm-gguf-plugin
  - summary: Give the folder that holds `config.json`. In a Hub cache that is `snapshots/<commit>`, mounted together with `blobs`.
    when: {path: '~models--'}
  - summary: Check the name; for a gated or private repository, put a token with access in `HF_TOKEN`.
    basis: test
    when: {path: '~^[\w-][\w.-]*/[\w.-]+$'}
    steps: hf download {path} config.json
    caveat: Before huggingface_hub 0.34 the command is `huggingface-cli`.
  - summary: If it holds only a LoRA adapter (`adapter_config.json`), serve the base model with `--enable-lora`, and load the adapter on top.
    when: {path: '~(?i)(?<![a-z])(?:q?lora|adapter|peft)s?(?![a-z])[^/]*/?$'}
    unless: {path: '~(?i)merged'}
  - summary: See what the folder holds, from inside any container. Give the one that has `config.json`; if that is a dead link, as in a copy from the Hub's cache, copy again with `cp -rL`.
    when: {path: '~^/'}
    unless: {path: '~models--'}
    steps: ls -lL {path}
  - summary: Give the absolute path of the folder that holds `config.json`, as seen from inside any container.
    unless: {path: '~models--|^/'}
  - summary: If it holds only a LoRA adapter (`adapter_config.json`), serve the base model with `--enable-lora`, and load the adapter on top.
    unless: {path: '~(?i)gguf'}
references:
  - https://github.com/vllm-project/vllm/issues/13451
  - https://github.com/vllm-project/vllm/blob/v0.14.1/vllm/transformers_utils/config.py
examples:
  - log: |
      ValueError: No supported config format found in acme/tern-7b.
    says: hf download acme/tern-7b config.json
  - log: |
      ValueError: Invalid repository ID or local directory specified: '/srv/tern-GGUF'.
    says: '`.gguf` file'
    never_says: hf download
  - |
    OSError: /srv/tern does not appear to have a file named config.json.
  - |
    OSError: Can't load the configuration of '/srv/tern'.
  - |
    ValueError: Could not detect config format for no config file found.
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.30.0
      ValueError: Invalid repository ID or local directory specified: '/srv/tern-GGUF'.
    says: 'vllm-gguf-plugin'
  - log: "ValueError: Invalid repository ID or local directory specified: '/srv/copy'."
    says: [ls -lL /srv/copy, cp -rL]
    never_says: Give the absolute path
near_misses:
  - |
    OSError: /srv/tern does not appear to have a file named preprocessor_config.json.
