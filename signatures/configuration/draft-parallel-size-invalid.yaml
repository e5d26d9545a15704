id: draft-parallel-size-invalid
title: The draft's tensor parallel size is not accepted
category: configuration
confidence: high
match:
  - message: 'speculative_draft_tensor_parallel_size=\d+ cannot be ?other value than 1'
  - message: '''(?P<wrong_key>tensor_parallel_size)'' is not a valid argument in the speculative_config'
explanation: Its key is `draft_tensor_parallel_size`, and a draft runs on one GPU or on all those of the main model.
fixes:
  - summary: Rename `{wrong_key}` to `draft_tensor_parallel_size` in the speculative settings.
  - summary: Run the draft on one GPU.
    when: {--speculative-config: set, wrong_key: unset}
    set: {--speculative-config: {draft_tensor_parallel_size: 1}}
  - summary: Set the draft's tensor parallel size to 1.
    when: {--speculative-config: unset, wrong_key: unset}
references:
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/config/speculative.py
examples:
  - log: |
      ValueError: speculative_draft_tensor_parallel_size=2 cannot be other value than 1 or target model tensor_parallel_size
    says: 'size to 1'
    never_says: 'Rename'
  - log: |
      ValueError: 'tensor_parallel_size' is not a valid argument in the speculative_config. Please pass 'draft_tensor_parallel_size' instead.
    says: 'Rename'
near_misses:
  - |
    ValueError: 'tensor_parallel_size' is not a valid argument in the pooler_config.
