id: about-the-model-type
title: The message says that vLLM lacks this kind of model
role: hint
category: model-support
rank: 31
match:
  - message: '(?i)model architectures?\b|model type `|no vLLM implementation|(?:ForCausalLM|ForConditionalGeneration|Model) does not support|unknown quantization|unsupported (?:model|rope|quant|activation)'
  - raised_in: 'huggingface_hub/dataclasses\.py|transformers/configuration_utils\.py|:_get_and_verify_max_len'
    unless: {exception: [OSError, ValueError, ValidationError]}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/models/supported_models.md
examples:
  - |
    ValueError: the model architecture Flux is odd
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/huggingface_hub/dataclasses.py", line 9, in validate
    TypeError: an odd thing happened
near_misses:
  - |
    ValueError: Flux does not support odd pages; no vLLM process is left
