id: lora-feature-unsupported
title: The adapter uses a PEFT feature that vLLM lacks
category: model-support
confidence: high
match:
  - message: 'vLLM only supports modules_to_save being'
  - message: 'vLLM does not (?:yet )?support (?:DoRA|RSLoRA|LoRA bias|init_lora_weights|Activated LoRA|layer_replication|block-diagonal LoRA|QALoRA)|Adapter bias is not supported'
explanation: vLLM applies only plain low-rank pairs at run time, and `adapter_config.json` asks for more.
fixes:
  - summary: Merge the adapter into the base model (PEFT's `merge_and_unload()`), and serve the result.
  - summary: Train the adapter again as plain LoRA, without the setting that the message names.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/lora/peft_helper.py
examples:
  - |
    ValueError: vLLM does not yet support DoRA.
  - |
    ValueError: vLLM only supports modules_to_save being None.
near_misses:
  - |
    ValueError: vLLM does not yet support LoRA for pooling models.
