id: convert-without-pooling
title: '`--convert` was given, but the runner is not `pooling`'
category: configuration
confidence: high
match:
  - statement: 'assert pooler_config is not None'
    frame: 'models/adapters\.py'
  - statement: 'assert pooler_config is not None'
    when: {--convert: set}
collect: '`--convert (?P<deprecated>reward)` is deprecated'
explanation: '`--convert` wraps the model for pooling, but the runner stayed `generate`, and only the pooling runner creates the pooler config that the wrapper needs.'
details:
  - The warning's advice to use `--convert embed` does not help alone, since `{deprecated}` already means `embed`.
fixes:
  - summary: Select the pooling runner, with `--runner pooling --convert embed`.
    unless: {--convert: classify}
    set: {--runner: pooling, --convert: embed}
    caveat: A plain chat model converted in this way gives hidden states, and not a trained reward or embedding.
  - summary: Select the pooling runner, with `--runner pooling`.
    when: {--convert: classify}
    set: {--runner: pooling}
  - summary: To generate text, drop `--convert`.
    remove: --convert
  - summary: Upgrade to vLLM 0.22.0 or later, where `--convert` selects the pooling runner by itself.
    unless: {--runner: generate, --convert: reward}
    upgrade_to: 0.22.0
  - summary: Upgrade to vLLM 0.22.0 or later, where `--convert embed` selects the pooling runner by itself.
    when: {--convert: reward}
    unless: {--runner: generate}
    set: {--convert: embed}
    upgrade_to: 0.22.0
    caveat: '`reward` is no longer a value from 0.16.0.'
references:
  - https://github.com/vllm-project/vllm/blob/v0.14.1/vllm/model_executor/models/adapters.py
  - https://github.com/vllm-project/vllm/blob/v0.22.0/vllm/config/model.py
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.14.1
      INFO 03-04 10:00:00 [utils.py:200] non-default args: {'model_tag': 'acme/chat-7b', 'convert': 'reward'}
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/models/adapters.py", line 90, in _init_pooler
          assert pooler_config is not None
      AssertionError
    says: [vllm serve acme/chat-7b --convert embed --runner pooling, 0.22.0]
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      INFO 03-04 10:00:00 [utils.py:200] non-default args: {'model_tag': 'acme/chat-7b', 'runner': 'generate', 'convert': 'classify'}
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/models/adapters.py", line 90, in _init_pooler
          assert pooler_config is not None
      AssertionError
    says: --runner pooling --convert classify
    never_says: Upgrade
  - |
    INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.14.1
    INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'convert': 'embed'}
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/models/bert.py", line 90, in __init__
        assert pooler_config is not None
    AssertionError
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/models/adapters.py", line 90, in __init__
        assert quant_config is not None
    AssertionError
