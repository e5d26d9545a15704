id: lora-rank-too-large
title: '`--max-lora-rank` does not suit a rank of {rank}'
category: configuration
confidence: high
refines: invalid-option-choice
match:
  - message: 'LoRA rank (?P<rank>\d+) is greater than max_lora_rank (?P<reserved>\d+)'
  - message: 'max_lora_rank \((?P<rank>\d+)\) must be one of'
  - message: 'argument --max-lora-rank: invalid choice: ''?(?P<rank>\d+)'
compute: allowed_lora_rank
explanation: vLLM reserves room for adapters when it starts, and only in certain sizes.
details:
  - It reserved rank {reserved}.
fixes:
  - summary: Give `--max-lora-rank` the `r` of the adapter's `adapter_config.json`, rounded up to a value that the message lists.
    when: {message: '~invalid choice', allowed_rank: unset}
  - summary: Start with `--max-lora-rank {allowed_rank}`, the smallest size that holds it.
    set: {--max-lora-rank: '{allowed_rank}'}
  - summary: Merge the adapter into the base model with PEFT's `merge_and_unload()`, and serve the result.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/lora/peft_helper.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/lora.py
examples:
  - log: |
      ValueError: LoRA rank 48 is greater than max_lora_rank 16.
    says: set --max-lora-rank 64
  - log: |
      ValueError: LoRA rank 1024 is greater than max_lora_rank 16.
    never_says: Start with
  - log: |
      vllm serve: error: argument --max-lora-rank: invalid choice: 24 (choose from 1, 8, 16, 32, 64)
    says: set --max-lora-rank 32
  - log: |
      ValueError: max_lora_rank (24) must be one of (8, 16, 32, 64).
    says: '--max-lora-rank 32'
  - log: |
      vllm serve: error: argument --max-lora-rank: invalid choice: 1024 (choose from 8, 16, 512)
    says: 'rounded up'
near_misses:
  - |
    ValueError: LoRA added vocab size 300 is greater than lora_extra_vocab_size 256.
