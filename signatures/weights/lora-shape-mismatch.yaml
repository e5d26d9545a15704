id: lora-shape-mismatch
title: A LoRA tensor does not fit the base model's layer
category: weights
match:
  - message: 'size of tensor a \(\d+\) must match|expanded size of the tensor \(\d+\) must match|doesn.t match the broadcast shape'
    raised_in: 'vllm/lora/.*:set_lora$'
  - message: 'The embedding LoRA size ?\(\d+\) must be consistent with the base model'
explanation: The adapter was most likely trained on another model, another size of it, or one with added tokens.
fixes:
  - summary: Serve the model that `base_model_name_or_path` in `adapter_config.json` names.
  - summary: Drop `--fully-sharded-loras`, which slices the adapter differently.
    when: {--fully-sharded-loras: set}
    remove: --fully-sharded-loras
  - summary: If the base model is right, merge the adapter into it (PEFT's `merge_and_unload()`), and serve the result.
references:
  - https://github.com/vllm-project/vllm/issues/10342
  - https://github.com/vllm-project/vllm/blob/v0.14.1/vllm/lora/lora_model.py
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/lora/layers.py", line 90, in set_lora
    RuntimeError: The size of tensor a (2048) must match the size of tensor b (3072) at non-singleton dimension 0
  - |
    RuntimeError: The embedding LoRA size(32004) must be consistent with the base model's vocabulary size(32000).
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/lora/layers.py", line 90, in forward
    RuntimeError: The size of tensor a (2048) must match the size of tensor b (3072) at non-singleton dimension 0
