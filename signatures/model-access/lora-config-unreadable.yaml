id: lora-config-unreadable
title: The adapter's `adapter_config.json` is damaged, or is not a LoRA's
category: model-access
confidence: high
match:
  - exception: JSONDecodeError
    frame: 'lora/peft_helper\.py:from_local_dir$'
  - message: '^Missing required configuration fields: '
    frame: 'lora/peft_helper\.py:'
explanation: vLLM reads `r`, `lora_alpha` and `target_modules` from that file. Other kinds of PEFT adapter, such as prompt tuning, lack them.
fixes:
  - summary: Repair `adapter_config.json` at the place that the message gives, or copy it again.
    when: {exception: JSONDecodeError}
  - summary: Use the `adapter_config.json` that PEFT saved with a LoRA adapter; vLLM loads no other kind.
    unless: {exception: JSONDecodeError}
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/lora/peft_helper.py
examples:
  - log: |
      Traceback (most recent call last):
        File "/srv/venv/lib/python3.12/site-packages/vllm/lora/peft_helper.py", line 184, in from_local_dir
          config = json.load(f)
      json.decoder.JSONDecodeError: Expecting value: line 1 column 9 (char 8)
    says: Repair
  - log: |
      Traceback (most recent call last):
        File "/srv/venv/lib/python3.12/site-packages/vllm/lora/peft_helper.py", line 169, in from_dict
          raise ValueError(f"Missing required configuration fields: {missing_fields}")
      ValueError: Missing required configuration fields: {'r'}
    says: no other kind
near_misses:
  - |
    ValueError: Missing required configuration fields: {'bucket'}
