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
collect:
  - '(?P<names_no_model>non-default args: )\{(?!.{0,2000}\bmodel(?:_tag)?\W:)'
  - '^Namespace\(.{0,40}(?P<is_benchmark>bench_type=.serve)'
explanation: Offline mode (`HF_HUB_OFFLINE` or `TRANSFORMERS_OFFLINE`) allows only what is in the cache, and this model or tokenizer is not there. A mistyped local path gives the same error.
fixes:
  - summary: If you meant another model than `{model}`, which is vLLM's default, name it directly after `vllm serve`.
    when: {model: Qwen/Qwen3-0.6B, names_no_model: set}
  - summary: Correct the adapter's entry in `--lora-modules`; give the absolute path of its folder, or download it into the cache first.
    when: {whole_message: '~Cannot reach', --lora-modules: set, phase: [serving, ready, unset]}
    unless: {architecture: unset}
  - summary: Write the model's whole name, `owner/{model}`, or its folder's absolute path.
    when: {model: '~^\w[\w.-]*$'}
    unless: {is_benchmark: set}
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
  - log: |
      $ vllm serve chat-7b
      LocalEntryNotFoundError: Cannot find the files, and outgoing traffic has been disabled.
    says: '`owner/chat-7b`'
  - log: |
      INFO 05-01 10:00:00 [utils.py:1] vLLM API server version 0.32.0
      INFO 05-01 10:00:00 [utils.py:1] non-default args: {'port': 9000}
      INFO 05-01 10:00:00 [utils.py:1] Starting to load model Qwen/Qwen3-0.6B...
      LocalEntryNotFoundError: Cannot find the files, and outgoing traffic has been disabled.
    says: 'vLLM''s default'
  - log: |
      $ vllm serve acme/chat-7b --enable-lora --lora-modules sql=acme/sql
      INFO 05-01 10:00:00 [utils.py:1] Resolved architecture: LlamaForCausalLM
      OfflineModeIsEnabled: Cannot reach https://huggingface.co/api/models/acme/sql: offline mode is enabled.
    says: '`--lora-modules`'
near_misses:
  - |
    ConnectionError: outgoing traffic has been blocked by the proxy
