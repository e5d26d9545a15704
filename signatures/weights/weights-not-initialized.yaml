id: weights-not-initialized
title: The checkpoint lacks weights that the model needs
category: weights
confidence: high
match:
  message: 'Following weights were not initialized from checkpoint(?:: \{[''‘](?P<tensor>[\w.]+))?|^Missing keys .{1,2000} in loaded state'
explanation: Some of the model's parameters got no value. Either files or tensors are missing, or `config.json` describes a larger or different model than was saved.
details:
  - One of them is `{tensor}`.
fixes:
  - summary: Drop the overrides, which change the model's sizes from those of its weights.
    when: {--hf-overrides: '~num_\w*(?:heads|layers|experts)|(?:hidden|intermediate|vocab)_size|head_dim'}
    remove: --hf-overrides
  - summary: If the model shares its input and output embeddings, set `tie_word_embeddings` to true in `config.json`.
    when: {tensor: '~lm_head\.weight$', message: '~\{[^,]*\}'}
  - summary: The checkpoint has no classification head; use one that was trained for this task, or the `--hf-overrides` from the model's card.
    when: {tensor: '~^(?:score|classifier)\.'}
    versions: '>=0.6.4'
  - summary: If you fine-tuned it, compare its tensor names with the base model's. transformers 5 up to 5.5.3 could save multimodal models under wrong prefixes; save it again with a later one, or rename them.
    when: {tensor: '~^(?:visual|vision_tower|language_model)\.'}
    versions: '>=0.16.0'
  - summary: Use a complete checkpoint; download or export it again, and check that every file named in its index is there.
  - summary: Use the `config.json` that was saved with these weights, without overrides.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/model_executor/model_loader/default_loader.py
  - https://github.com/huggingface/transformers/issues/45357
examples:
  - log: |
      ValueError: Following weights were not initialized from checkpoint: {'lm_head.weight'}
    says: tie_word_embeddings
  - log: |
      ValueError: Following weights were not initialized from checkpoint: {'lm_head.weight', 'model.norm.weight'}
    never_says: tie_word_embeddings
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.19.0
      ValueError: Following weights were not initialized from checkpoint: {'visual.blocks.6.norm1.bias', 'visual.blocks.1.norm1.weight'}
    says: 'wrong prefixes'
  - log: |
      $ vllm serve acme/chat-7b --hf-overrides '{"num_hidden_layers": 40}'
      ValueError: Following weights were not initialized from checkpoint: {'model.layers.2.input_layernorm.weight'}
    says: 'Drop the overrides'
near_misses:
  - |
    ValueError: Following devices were not initialized: {'cuda:1'}
