id: model-not-cached
title: The Hub is switched off, and the files are not on disk
category: model-access
confidence: high
match:
  - message: 'outgoing traffic has been disabled|Cannot reach \S+ offline mode is enabled'
  - exception: OfflineModeIsEnabled
  - message: 'We couldn.t connect to .https?://'
    evidence: 'outgoing traffic has been disabled'
refines: [hub-unreachable, model-config-not-found]
collect: '^Namespace\(.{0,40}(?P<is_benchmark>bench_type=.serve)'
explanation: Offline mode (`HF_HUB_OFFLINE` or `TRANSFORMERS_OFFLINE`) allows only what is in the cache, and this model or tokenizer is not there. A mistyped local path gives the same error.
fixes:
  - summary: Give the benchmark the model's own name or folder with `--tokenizer`; it loads a tokenizer by `--model`, which may be only a served name.
    when: {is_benchmark: set}
  - summary: Give the path of a local copy, or point `HF_HOME` at the cache that holds one.
  - summary: Download it on a machine with network access, into the cache that this run uses.
    when: {model: '~^[\w-][\w.-]*/[\w.-]+$'}
    steps: hf download {model}
    caveat: Before huggingface_hub 0.34 the command is `huggingface-cli`.
  - summary: If this machine may reach the Hub, switch offline mode off.
    remove: [HF_HUB_OFFLINE, TRANSFORMERS_OFFLINE]
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/engine/arg_utils.py
examples:
  - log: |
      INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.14.1
      INFO 03-02 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern'}
      huggingface_hub.errors.LocalEntryNotFoundError: Cannot find the requested files in the disk cache and outgoing traffic has been disabled.
    says: hf download acme/tern
  - |
    huggingface_hub.errors.OfflineModeIsEnabled: Offline mode is enabled.
  - log: |
      Namespace(subparser='bench', bench_type='serve', model='chat')
      ERROR 05-01 10:00:00 [repo_utils.py:126] Error parsing config for chat: We couldn't connect to 'https://huggingface.co' to load the files
      INFO 05-01 10:00:01 [hub.py:1] outgoing traffic has been disabled
    says: '`--tokenizer`'
near_misses:
  - |
    ConnectionError: outgoing traffic has been blocked by the proxy
