id: weights-not-found
title: The model's weight files are missing
category: model-access
confidence: high
match:
  - message: 'Cannot find any (?:safetensors )?model weights with|No model weights found in'
  - message: 'Weight files referenced in index but missing: \W{0,2}(?P<shard>[^''\s]{1,300})'
  - message: 'Weight files referenced in index but missing$|Could not find checkpoint files .{1,300}only pre-sharded|Downloaded GGUF files not found in'
  - message: 'No such file or directory:? .{0,400}(?:\d-of-\d+|/model)\.(?:safetensors|bin)'
explanation: The config was read, but the weights that the load format calls for are not beside it, or not all of them. An unfinished download and a link whose target is not mounted both look like this.
fixes:
  - summary: Let vLLM pick the format; `{load_format}` looks only for its own files.
    when: {load_format: '~^(?:safetensors|pt|mistral|sharded_state|npcache|fastsafetensors)$'}
    unless: {message: '~referenced in index|-of-\d'}
    remove: --load-format
  - summary: Finish the download.
    when: {model: '~^[\w-][\w.-]*/[\w.-]+$'}
    unless: {shard: '~^[^/]+/[^/]+/[^/]+$'}  # A shard's relative path shows that the name is a folder's.
    steps: hf download {model}
    caveat: Before huggingface_hub 0.34 the command is `huggingface-cli`.
  - summary: Download or copy the missing shard `{shard}`, and any other that the message lists. If the folder has one whole `model.safetensors`, its `*.index.json` is from an earlier save, so delete that.
  - summary: Download or copy the weights, `*.safetensors` or `*.bin`, into the folder, beside `config.json`.
    when: {message: '~Cannot find any'}
  - summary: Check that the folder has every `*.safetensors` or `*.bin` file that its index names, and that links resolve (`ls -lL`).
    basis: test
  - summary: If it is a training checkpoint (FSDP, DeepSpeed or a LoRA adapter), export a full model with `save_pretrained` first.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/model_executor/model_loader/default_loader.py
examples:
  - log: |
      INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.11.0
      INFO 03-02 10:00:00 [utils.py:90] non-default args: {'model': '/srv/tern', 'load_format': 'mistral'}
      RuntimeError: Cannot find any model weights with `/srv/tern`
    says: '`mistral` looks only'
    never_says: hf download
  - |
    FileNotFoundError: No such file or directory: "/srv/tern/model-00002-of-00003.safetensors"
  - |
    FileNotFoundError: Weight files referenced in index but missing: ['model-2.safetensors']
  - log: |
      FileNotFoundError: Weight files referenced in index but missing: {'/srv/m/model-00002-of-00002.safetensors'}
    says: 'missing shard `/srv/m/model-00002'
  - log: |
      ValueError: Downloaded GGUF files not found in /srv/m
    says: 'ls -lL'
  - log: |
      INFO 03-02 10:00:00 [utils.py:90] non-default args: {'model': '/srv/tern', 'load_format': 'safetensors'}
      FileNotFoundError: Weight files referenced in index but missing: {'/srv/tern/model-2.safetensors'}
    never_says: looks only
  - log: |
      INFO 03-02 10:00:00 [utils.py:90] non-default args: {'model': 'runs/tern'}
      FileNotFoundError: Weight files referenced in index but missing: {'runs/tern/model-2.safetensors'}
    says: earlier save
    never_says: hf download
near_misses:
  - |
    FileNotFoundError: [Errno 2] No such file or directory: '/srv/prompts.bin'
