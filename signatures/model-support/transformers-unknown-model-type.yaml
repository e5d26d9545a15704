id: transformers-unknown-model-type
title: The installed transformers does not know the model type `{family}`
category: model-support
confidence: high
match:
  - message: 'has model type [`''"]?(?P<family>[\w.-]+)[`''"]? but Transformers does not recognize this architecture'
  - exception: KeyError
    message: '^''(?P<family>[\w.-]+)''$'
    frame: 'configuration_auto\.py:_*getitem_*\Z'
    absent: 'Transformers does not recognize this architecture'
compute: [family_releases, newest_transformers]
explanation: vLLM reads `config.json` through transformers, so the model is newer than that package, or ships its own code.
details:
  - transformers is at {transformers_version} here.
fixes:
  - summary: Use vLLM {wanted_releases}, which has `{known_architecture}`.
    steps: pip install {requirement}
  - summary: Use vLLM {wanted_releases}, which has `{known_architecture}`.
    when: {requirement: unset}
  - summary: Install at least the `transformers_version` that the model's `config.json` names.
    unless: {newest_transformers: set}
    steps: pip show vllm transformers
    caveat: transformers 5 needs vLLM 0.19.1 or later.
  - summary: Install the newest transformers that this vLLM can use.
    steps: pip install --upgrade {newest_transformers}
    caveat: If the model's `config.json` names a later `transformers_version`, upgrade vLLM instead.
  - summary: If `config.json` has an `auto_map`, let the model's own code load it.
    when: {known_architecture: unset}
    set: {--trust-remote-code: true}
references:
  - https://github.com/vllm-project/vllm/issues/14696
examples:
  - log: |
      INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.8.1
      ValueError: The checkpoint you are trying to load has model type `qwen3_moe` but Transformers does not recognize this architecture.
    says: [Use vLLM 0.8.4 or later, 'transformers>=4.48.2,<4.54']
  - log: |
      INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      ValueError: The checkpoint you are trying to load has model type `tern` but Transformers does not recognize this architecture.
    never_says: [Use vLLM, <5]
  - log: |
      ValueError: The checkpoint you are trying to load has model type `tern` but Transformers does not recognize this architecture.
    never_says: transformers<5
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/transformers/models/auto/configuration_auto.py", line 90, in __getitem__
        raise KeyError(key)
    KeyError: 'tern'
near_misses:
  - |
    ValueError: The checkpoint has model type `tern` but Transformers does not have its tokenizer.
