id: generation-config-not-found
title: '`--generation-config` names no folder with a config'
category: configuration
confidence: high
refines: [model-config-not-found, model-not-cached, model-path-not-found, repository-not-found, hub-unreachable]
match:
  - frame: 'transformers_utils/config\.py:try_get_generation_config'
    stated_by: 'Invalid repository ID or local directory specified'
    when: {--generation-config: set}
    unless: {--generation-config: [auto, vllm]}
  - frame: 'transformers_utils/config\.py:try_get_generation_config'
    exception: 'ValueError|OSError|HFValidationError|LocalEntryNotFoundError|RepositoryNotFoundError'
    when: {--generation-config: set}
    unless: {--generation-config: [auto, vllm]}
explanation: The option takes `auto`, `vllm`, or a folder that holds `generation_config.json`. Anything else is looked for on the Hub. The model itself is fine.
details:
  - It was `{generation_config}`.
fixes:
  - summary: Write `--generation-config vllm`, to ignore the model's own sampling defaults.
    when: {--generation-config: '~(?i)^(?:none|null|off|false|default)$'}
    versions: '>=0.8.0'
    set: {--generation-config: vllm}
  - summary: Give the JSON to `--override-generation-config`, and drop `--generation-config`.
    when: {--generation-config: '~^\{'}
    versions: '>=0.7.1'
  - summary: Give `--generation-config` the absolute path of the folder, not of the file in it.
    when: {--generation-config: set}
  - summary: Use the model's own sampling defaults.
    remove: --generation-config
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/transformers_utils/config.py
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.32.0
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'generation_config': 'conf/gen'}
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/transformers_utils/config.py", line 90, in try_get_generation_config
        File "/venv/site-packages/vllm/transformers_utils/config.py", line 90, in get_config
      ValueError: Invalid repository ID or local directory specified: 'conf/gen'.
    says: '`conf/gen`'
    never_says: 'hf download'
  - |
    INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.11.0
    INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'generation_config': '/srv/gen/a.json'}
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/transformers_utils/config.py", line 90, in try_get_generation_config
    OSError: Can't load the configuration of '/srv/gen/a.json'.
  - log: |
      $ vllm serve acme/chat-7b --generation-config none
      Traceback (most recent call last):
        File "/srv/venv/lib/python3.12/site-packages/vllm/transformers_utils/config.py", line 7, in try_get_generation_config
          run()
      OSError: not a folder
    says: '--generation-config vllm'
  - log: |
      $ vllm serve acme/chat-7b --generation-config '{"top_p":0.5}'
      Traceback (most recent call last):
        File "/srv/venv/lib/python3.12/site-packages/vllm/transformers_utils/config.py", line 7, in try_get_generation_config
          run()
      OSError: not a folder
    says: '--override-generation-config'
near_misses:
  - |
    INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.32.0
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/transformers_utils/config.py", line 90, in try_get_generation_config
    ValueError: Invalid repository ID or local directory specified: 'acme/tern'.
