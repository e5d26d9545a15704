id: lora-weight-name-unsupported
title: The adapter holds a tensor that is no LoRA weight
category: weights
confidence: high
match:
  - message: '(?:^|\s)(?P<tensor>[\w.]+) is unsupported LoRA weight'
  - statement: '^assert parts\[-?\d\] == "(?:lora_[AB]|base_model|model)"'
  - message: 'is unsupported format'
    frame: ':parse_fine_tuned_lora_name'
explanation: vLLM loads only `lora_A` and `lora_B` pairs. PEFT also saves whole layers, such as `lm_head` and `embed_tokens`, when they were trained, targeted or resized.
details:
  - The tensor is `{tensor}`.
fixes:
  - summary: Merge the adapter into the base model (PEFT's `merge_and_unload()`), and serve the result.
  - summary: If those layers were not trained, save the adapter again with `save_embedding_layers=False`.
  - summary: Train it again without `modules_to_save`, and without `lm_head` and `embed_tokens` among the targets.
references:
  - https://github.com/vllm-project/vllm/issues/4186
  - https://github.com/vllm-project/vllm/blob/v0.14.1/vllm/lora/utils.py
examples:
  - log: |
      ValueError: base_model.model.lm_head.weight is unsupported LoRA weight
    says: '`base_model.model.lm_head.weight`'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/lora/utils.py", line 90, in parse_fine_tuned_lora_name
        assert parts[-2] == "lora_A" or parts[-2] == "lora_B"
    AssertionError
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/lora/utils.py", line 90, in parse_fine_tuned_lora_name
    ValueError: base_model.model.lm_head.bias is unsupported format
near_misses:
  - |
    ValueError: int4 is unsupported LoRA dtype
