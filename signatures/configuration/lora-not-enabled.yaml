id: lora-not-enabled
title: An adapter was used, but LoRA is not turned on
category: configuration
confidence: high
match:
  message: 'Got lora_request .{0,600} but LoRA is not enabled|^LoRA is not enabled\. Use'
explanation: vLLM prepares the model's layers for adapters only when it starts.
fixes:
  - summary: Turn LoRA on when the engine starts.
    set: {--enable-lora: true}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/engine/input_processor.py
examples:
  - log: |
      ValueError: Got lora_request LoRARequest(lora_name='acme') but LoRA is not enabled!
    says: '--enable-lora'
  - |
    RuntimeError: LoRA is not enabled. Use --enable-lora to enable LoRA.
near_misses:
  - |
    ValueError: Got prompt_adapter_request, but LoRA is not the kind of adapter that it holds
