id: config-file-unreadable
title: A file that should be the model's JSON config is not JSON
category: model-access
confidence: high
match:
  message: 'It looks like the config file at ''(?P<path>[^'']*)'' is not a valid JSON file'
explanation: transformers could not parse `{path}`.
details:
  - text: A model given as a single file is read as a config unless it is recognised as GGUF.
    unless: {path: '~\.json$'}
fixes:
  - summary: Unpack the archive, and give the folder that holds `config.json`.
    when: {path: '~\.(?:tar|gz|tgz|zip|zst)$'}
  - summary: Repair the file or download it again. This shows where it breaks.
    when: {path: '~\.json$'}
    steps: python -m json.tool {path}
  - summary: If it is a GGUF file, link it under a name that ends in `.gguf`, and serve that.
    unless: {path: '~\.(?:json|gguf|safetensors|bin|pth?|onnx|tar|gz|tgz|zip|zst)$'}
    steps: ln -sr {path} model.gguf
  - summary: For GGUF, install the plugin that reads it.
    unless: {path: '~\.(?:json|safetensors|bin|pth?|onnx|tar|gz|tgz|zip|zst)$'}
    versions: '>=0.24.0'
    steps: pip install vllm-gguf-plugin
  - summary: Upgrade to vLLM 0.5.5 or later, which reads GGUF.
    when: {path: '~\.gguf$'}
    upgrade_to: 0.5.5
  - summary: For any other checkpoint, give the folder that holds `config.json`, not a weights file.
    unless: {path: '~\.json$'}
references:
  - https://github.com/vllm-project/vllm/issues/7993
examples:
  - log: |
      INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.5.4
      OSError: It looks like the config file at '/srv/tern-q4.gguf' is not a valid JSON file.
    says: Upgrade to vLLM 0.5.5
  - log: |
      OSError: It looks like the config file at '/srv/tern/config.json' is not a valid JSON file.
    says: json.tool
    never_says: GGUF
  - log: |
      OSError: It looks like the config file at '/srv/m.tar.gz' is not a valid JSON file.
    says: 'Unpack'
    never_says: 'GGUF file'
near_misses:
  - |
    OSError: It looks like the config file at '/srv/tern/config.json' is not readable.
