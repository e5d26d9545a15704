id: wrong-endpoint
title: The served model does not offer this endpoint
category: request
confidence: high
match:
  - message: 'The model does not support (?:(?P<pooling>Embeddings|Pooling|Score|Rerank \(Score\)|Classification)|(?P<generating>(?:Chat )?Completions|Responses|Messages)|Transcriptions|Translations) API'
  - message: '(?P<generating>This model does not support generation)'
  - message: '(?P<pooling>Embedding API disabled)'
  - message: '(?P<per_token>pooled_data should be a 1-D embedding vector)'
explanation: A server either generates text or pools it into embeddings and scores, and offers only the endpoints that suit its model.
details:
  - text: This model returns a vector for each token, as reward models do, and `/v1/embeddings` takes only one for each input.
    when: {per_token: set}
fixes:
  - summary: Send the request to `/pooling`.
    when: {per_token: set}
    versions: '>=0.6.6'
  - summary: Upgrade to vLLM 0.6.6 or later, and send the request to `/pooling`.
    when: {per_token: set}
    upgrade_to: 0.6.6
  - summary: Send the request to a second server that runs a model made for this endpoint.
    unless: {per_token: set}
  - summary: If this model is meant for embeddings or scores, start it with the pooling runner.
    when: {pooling: set}
    set: {--runner: pooling}
  - summary: If this model is meant for embeddings, start it with that task.
    when: {pooling: '~^Embedding'}
    versions: '>=0.6.5,<0.10.1'
    set: {--task: embed}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/entrypoints/pooling/embed/api_router.py
  - https://github.com/vllm-project/vllm/issues/11446
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.14.1
      openai.BadRequestError: Error code: 400 - {'error': {'message': 'The model does not support Embeddings API'}}
    says: --runner pooling
    never_says: --task
  - |
    ValueError: pooled_data should be a 1-D embedding vector
  - |
    openai.BadRequestError: Error code: 400 - {'message': 'Embedding API disabled'}
  - |
    ValueError: This model does not support generation
near_misses:
  - |
    ValueError: The model does not support LoRA yet.
  - |
    ValueError: pooled_data should be a scalar score
