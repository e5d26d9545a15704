id: transformers-fallback-failed
title: vLLM has no code for this model, and its fallback to Transformers failed
category: model-support
match:
  exception: 'TypeError|AttributeError|AssertionError|KeyError|ValueError|NotImplementedError'
  frame: 'vllm/model_executor/models/transformers(?:\.py|/)'
  phase: building-model
  evidence: '\b(?:Transformers\w+|(?P<refused>\w+)) has no vLLM implementation, falling back to Transformers'
refines: [config-attribute-missing, remote-code-outdated]
compute: architecture_releases
explanation: With no code of its own for this architecture, vLLM tried to wrap the Transformers model, which works only for models of the usual layout.
details:
  - The architecture is `{refused}`.
fixes:
  - summary: Use vLLM {wanted_releases}, which has `{known_architecture}`.
    steps: pip install {requirement}
  - summary: Use vLLM {wanted_releases}, which has `{known_architecture}`.
    when: {requirement: unset}
  - summary: If the checkpoint is a whole `{full_architecture}`, correct `architectures` in its `config.json` to that.
  - summary: Serve a model from vLLM's list of supported ones. If this one's card names a vLLM version or a plugin, use that; else run it with transformers itself.
    when: {known_architecture: unset}
references:
  - https://github.com/vllm-project/vllm/issues/20198
  - https://github.com/vllm-project/vllm/issues/14687
examples:
  - log: |
      INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.8.2
      WARNING 03-02 10:00:01 [utils.py:78] Qwen3MoeForCausalLM has no vLLM implementation, falling back to Transformers implementation.
      INFO 03-02 10:00:02 [gpu_model_runner.py:90] Starting to load model acme/tern...
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/models/transformers.py", line 90, in __init__
      ValueError: Unsupported parallel style type <class 'dict'>, expected str
    says: Use vLLM 0.8.4 or later
  - log: |
      WARNING 03-02 10:00:01 [utils.py:78] TransformersForCausalLM has no vLLM implementation, falling back to Transformers implementation.
      INFO 03-02 10:00:02 [gpu_model_runner.py:90] Starting to load model acme/tern...
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/models/transformers/base.py", line 90, in __init__
      ValueError: an odd thing happened
    says: list of supported
    never_says: '`TransformersForCausalLM`'
near_misses:
  - |
    WARNING 03-02 10:00:01 [utils.py:78] Qwen3MoeForCausalLM has no vLLM implementation, falling back to Transformers implementation.
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/config.py", line 90, in verify_with_parallel_config
    ValueError: an odd thing happened
