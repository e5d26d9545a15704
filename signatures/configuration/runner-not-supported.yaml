id: runner-not-supported
title: The model can't be run for `{wanted}`
category: configuration
confidence: high
match:
  - message: '(?:This model does|Embedding models do) not support `--runner (?P<wanted>\w+)`'
  - message: 'This model does not support the ''(?P<wanted>(?P<old_task>\w+))'' task'
explanation: A model's architecture decides whether it generates text or pools it into embeddings and scores, and the options ask for something that this one does not do.
fixes:
  - summary: Add `--convert embed` to use this model for embeddings.
    when: {wanted: pooling}
    set: {--convert: embed}
  - summary: Run without speculative decoding, which is for models that generate text. It is what asks for that runner.
    when: {wanted: draft, --speculative-config: set}
    remove: --speculative-config
  - summary: Drop `--task`, so that vLLM chooses what the model supports.
    when: {old_task: set}
    remove: --task
  - summary: Drop `--runner`, so that vLLM chooses what the model supports.
    unless: {old_task: set}
    remove: --runner
  - summary: To generate text, use a checkpoint with a language-model head, such as one whose `architectures` ends in `ForCausalLM`.
    when: {wanted: generate}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/model.py
  - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/config.py
examples:
  - log: |
      ValueError: This model does not support the 'generate' task. Supported tasks: {'embed', 'score'}
    says: Drop `--task`
  - |
    ValueError: This model does not support `--runner generate`.
  - log: |
      INFO 12-30 10:00:00 [startup.py:96] non-default args: {'model_tag': 'acme/embed', 'speculative_config': {'method': 'mtp'}}
      ValueError: Embedding models do not support `--runner draft`. Use `--runner pooling` or `--runner auto` for embedding models.
    says: Run without speculative decoding
    never_says: to `pooling`
near_misses:
  - |
    ValueError: This model does not support the 'fp8' cache.
