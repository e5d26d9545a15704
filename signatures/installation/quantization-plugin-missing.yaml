id: quantization-plugin-missing
title: This quantization format needs a plugin that is not installed
category: installation
confidence: high
refines: [model-path-not-found, model-config-not-found, config-file-unreadable]
match:
  - message: 'Unknown quantization method: (?P<method>gguf)\b|Load format `(?P<method>gguf)` is not supported'
    versions: '>=0.24.0'
  - message: 'Unknown quantization method: (?P<method>bitsandbytes)\b|Load format `(?P<method>bitsandbytes)` is not supported'
    versions: '>=0.28.0'
  - message: 'config file at ''[^'']{1,400}\.(?P<method>gguf)'' is not a valid JSON'
    when: {vllm_version: '>=0.24'}
  - message: '(?:Invalid repository ID or local directory specified|Repo id must .{1,260}?): ''[^'']{1,300}-(?P<method>GGUF|gguf):\w+'''
    when: {vllm_version: '>=0.24'}
table:
  key: method
  rows:
    ~gguf|GGUF: {plugin: vllm-gguf-plugin, moved_in: 0.24.0}
    bitsandbytes: {plugin: vllm-bnb-plugin, moved_in: 0.28.0}
explanation: Support for `{method}` is no longer part of vLLM itself.
details:
  - It moved to `{plugin}` in {moved_in}.
fixes:
  - summary: Install the plugin in the environment that runs vLLM.
    steps: pip install {plugin}
  - summary: Serve a checkpoint in a built-in format, such as AWQ, GPTQ or FP8.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/features/quantization/gguf.md
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/features/quantization/bnb.md
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.30.0
      ValueError: Unknown quantization method: bitsandbytes. Must be one of ['awq', 'fp8'].
    says: pip install vllm-bnb-plugin
  - log: 'ValueError: Load format `gguf` is not supported'
    says: pip install vllm-gguf-plugin
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.30.0
      OSError: It looks like the config file at '/srv/tern-q4.gguf' is not a valid JSON file.
    says: 'vllm-gguf-plugin'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.30.0
      huggingface_hub.errors.HFValidationError: Repo id must use alphanumeric chars, '-', '_' or '.': 'acme/tern-GGUF:Q4_K_M'.
    says: 'vllm-gguf-plugin'
near_misses:
  - |
    INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.4.2
    ValueError: Unknown quantization method: bitsandbytes. Must be one of ['awq', 'fp8'].
