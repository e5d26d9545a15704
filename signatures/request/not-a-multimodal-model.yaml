id: not-a-multimodal-model
title: A request sent a kind of media that the model does not take
category: request
confidence: high
match:
  - message: '\S is not a multimodal model|Your model does not support multi-modal inputs|Multi-modal processor not available for text-only'
    unless: {phase: [configuring, building-model, profiling]}
  - message: '^Unknown (?:\w+ )?model type: '
    frame: 'chat_utils\.py:_placeholder_str'
explanation: The request has an image, audio or video part, and the served model has no encoder for it.
fixes:
  - summary: Leave that part out, or serve a model that takes it.
  - summary: If the model should take media, check that `architectures` in its `config.json` names the multimodal class.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/19144
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/multimodal/registry.py
examples:
  - |
    ValueError: acme/chat-7b is not a multimodal model
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/entrypoints/chat_utils.py", line 90, in _placeholder_str
    TypeError: Unknown image model type: llama
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_model_runner.py", line 90, in profile_run
    ValueError: acme/chat-7b is not a multimodal model
