id: lora-adapter-not-found
title: The LoRA adapter was not found
category: model-access
confidence: high
match:
  - message: 'No adapter found for (?P<path>[^\s''"<]+)'
  - message: 'No such file or directory: ''(?P<path>[^'']*)/adapter_config\.json'
    absent: 'No adapter found for'
  - message: 'No adapter found for'
  - message: '^(?P<path>\S+) doesn.t contain tensors'
refines: [model-path-not-found, repository-not-found]
explanation: vLLM needs a folder with `adapter_config.json` and `adapter_model.safetensors` (or `.bin`) at its top level.
details:
  - It looked in `{path}`.
  - text: Before 0.5.3 it reads only local folders, not Hub repositories.
    versions: '<0.5.3'
fixes:
  - summary: Copy the adapter's weights, `adapter_model.safetensors`, into `{path}`, which has only its config.
    when: {message: '~contain tensors'}
  - summary: Correct the adapter path; give the absolute path of the folder that holds `adapter_config.json`, as every worker sees it.
  - summary: If the adapter is on the Hub, download it, and give vLLM the folder.
    when: {path: '~^[\w-][\w.-]*/[\w.-]+$'}
    steps: hf download {path} --local-dir adapter
    caveat: Before huggingface_hub 0.34 the command is `huggingface-cli`.
references:
  - https://github.com/vllm-project/vllm/issues/4520
  - https://github.com/vllm-project/vllm/blob/v0.14.1/vllm/lora/worker_manager.py
examples:
  - log: |
      ValueError: Loading lora sql failed: No adapter found for /srv/adapters/sql
    says: '`/srv/adapters/sql`'
    never_says: hf download
  - log: |
      FileNotFoundError: [Errno 2] No such file or directory: '/srv/sql/adapter_config.json'
    says: '`/srv/sql`'
  - |
    ValueError: Loading lora sql failed: No adapter found for
  - |
    ValueError: /srv/sql doesn't contain tensors
near_misses:
  - |
    FileNotFoundError: [Errno 2] No such file or directory: '/srv/tern/generation_config.json'
