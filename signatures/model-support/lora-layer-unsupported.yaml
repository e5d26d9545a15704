id: lora-layer-unsupported
title: vLLM can't fit adapters to this model's fused layers
category: model-support
match:
  - message: 'To support LoRA for MoE model, ''get_expert_mapping'' must be implemented'
  - exception: IndexError
    raised_in: 'vllm/lora/layers/.*:(?:set_lora|slice_lora_[ab])$'
  - statement: '^assert isinstance\(lora_[ab], list\)'
    raised_in: 'vllm/lora/layers/fused_moe\.py'
explanation: vLLM fuses some layers, such as the experts, and each model's code has to say how an adapter's tensors map onto them. In this release, this model's does not, or not for this layout.
fixes:
  - summary: Merge the adapter into the base model (PEFT's `merge_and_unload()`), and serve the result without `--enable-lora`.
  - summary: Try the newest vLLM; adapters for a new model often work only some releases after the model does.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/53470
  - https://github.com/vllm-project/vllm/issues/40869
  - https://github.com/vllm-project/vllm-omni/issues/5169
examples:
  - |
    AttributeError: To support LoRA for MoE model, 'get_expert_mapping' must be implemented
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/lora/layers/column_parallel_linear.py", line 90, in slice_lora_b
    IndexError: list index out of range
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/lora/layers/fused_moe.py", line 90, in set_lora
        assert isinstance(lora_a, list)
    AssertionError
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/lora/layers/logits_processor.py", line 90, in forward
    IndexError: list index out of range
