id: adapter-weights-ignored
title: Some of a LoRA adapter's weights are ignored
role: warning
category: weights
match:
  message: '^Ignoring weights for disabled embedding modules in LoRA adapter'
explanation: The adapter also trained the embeddings or the output head, and vLLM leaves those out, so its answers differ from those in training.
fixes:
  - summary: Have vLLM apply them.
    set: {--enable-lora-embedding-modules: true}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/lora/model_manager.py
examples:
  - |
    WARNING 10-01 08:00:00 [flux.py:9] Ignoring weights for disabled embedding modules in LoRA adapter ID 1: lm_head
near_misses:
  - |
    WARNING 10-01 08:00:00 [flux.py:9] Ignoring weights for disabled embedding modules of the flux
