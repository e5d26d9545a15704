id: engine-version-clash
title: '`VLLM_USE_V1` disagrees with the engine that was built'
category: configuration
confidence: high
match:
  - message: 'Using (?:V0|(?P<needs_v1>V1)) (?:Async)?LLMEngine, but envs\.VLLM_USE_V1='
  - message: 'Attempting to initialize a (?:V0|(?P<needs_v1>V1)) Connector, but found envs\.VLLM_USE_V1'
  - message: '(?P<needs_v1>V0 attention backends have been removed\. Set VLLM_USE_V1=1|MLA attention backends require the V1 engine)'
  - statement: '(?P<needs_v1>assert envs\.VLLM_USE_V1)'
explanation: The variable selects between the V0 and V1 engines, and the code that ran belongs to the other one.
details:
  - text: V0 was removed in 0.11.0.
    versions: '>=0.11.0'
fixes:
  - summary: Select the V1 engine.
    when: {needs_v1: set}
    set: {VLLM_USE_V1: 1}
    caveat: If vLLM had fallen back to V0 by itself, it will now name the option that made it do so.
  - summary: Select the V0 engine, before vLLM is imported.
    unless: {needs_v1: set}
    versions: '<0.11.0'
    set: {VLLM_USE_V1: 0}
  - summary: If you build the engine yourself, use `from_engine_args()`, which picks the class that suits the variable.
    unless: {entrypoint: server}
references:
  - https://github.com/vllm-project/vllm/blob/v0.10.2/vllm/engine/llm_engine.py
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/entrypoints/openai/api_server.py
examples:
  - log: |
      ValueError: Using V0 LLMEngine, but envs.VLLM_USE_V1=True. This should not happen.
    says: VLLM_USE_V1=0
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.11.0
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/entrypoints/openai/api_server.py", line 90, in build_async_engine_client_from_engine_args
          assert envs.VLLM_USE_V1
      AssertionError
    says: [VLLM_USE_V1=1, removed in 0.11.0]
  - log: |
      ValueError: Attempting to initialize a V1 Connector, but found envs.VLLM_USE_V1=False
    says: 'VLLM_USE_V1=1'
  - |
    RuntimeError: MLA attention backends require the V1 engine. Set VLLM_USE_V1=1 to enable them.
near_misses:
  - |
    AttributeError: module 'vllm.envs' has no attribute 'VLLM_USE_V1'
