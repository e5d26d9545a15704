id: config-names-no-model
title: The config does not say what kind of model this is
category: model-support
confidence: high
match:
  - message: 'No model architectures are specified|Unrecognized model in \S+ Should have a `?model_type`? key'
  - statement: '^for \w+ in architectures'
    message: '.NoneType. object is not iterable'
explanation: vLLM needs `model_type` and `architectures` from `config.json`. One is absent, as in a folder that holds an adapter, a diffusion pipeline or a raw training checkpoint.
fixes:
  - summary: Copy `model_type` and `architectures` from the base model's `config.json` into this one.
  - summary: Check that the path is the folder of a whole Hugging Face model, with its `config.json`.
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
examples:
  - |
    ValueError: Unrecognized model in /srv/tern. Should have a `model_type` key in its config.json
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/models/__init__.py", line 90, in resolve_model_cls
        for arch in architectures:
    TypeError: 'NoneType' object is not iterable
near_misses:
  - |
    TypeError: 'NoneType' object is not iterable
