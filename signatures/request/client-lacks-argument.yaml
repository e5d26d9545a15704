id: client-lacks-argument
title: The OpenAI client has no argument `{keyword}`
category: request
confidence: high
match:
  exception: TypeError
  message: '^(?:Async)?(?:Completions|Responses|Embeddings|Transcriptions)\.(?:create|parse|stream)\(\) got an unexpected keyword argument ''(?P<keyword>\w+)'''
table:
  key: keyword
  rows:
    ~max_new_tokens|num_predict: {instead: max_tokens}
    ~guided_(?:json|regex|choice|grammar): {is_guided: true}
    ~max_completion_tokens|reasoning_effort|stream_options|parallel_tool_calls: {is_openais: true}
explanation: The client takes only the fields of OpenAI's own API by name, and refused the call before it sent anything.
fixes:
  - summary: 'Pass it inside `extra_body`, and from vLLM 0.12.0 as a key of `structured_outputs` without `guided_`, as in `extra_body={"structured_outputs": {"json": ...}}`.'
    when: {is_guided: set}
  - summary: Write `{instead}` in place of `{keyword}`.
  - summary: Upgrade the client, whose later releases take `{keyword}` for chat completions.
    when: {is_openais: set}
    steps: pip install --upgrade openai
  - summary: If `{keyword}` is one of vLLM's own fields, pass it inside the call's `extra_body` dictionary, with any others such as `min_p` and `repetition_penalty`.
    unless: {instead: set, is_openais: set, is_guided: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/docs/serving/openai_compatible_server.md
examples:
  - log: |
      TypeError: Completions.create() got an unexpected keyword argument 'min_p'
    says: '`extra_body`'
  - log: |
      TypeError: AsyncCompletions.create() got an unexpected keyword argument 'max_new_tokens'
    says: 'Write `max_tokens`'
    never_says: extra_body
  - log: |
      TypeError: Completions.create() got an unexpected keyword argument 'guided_json'
    says: structured_outputs
  - log: |
      TypeError: Completions.create() got an unexpected keyword argument 'reasoning_effort'
    says: Upgrade the client
near_misses:
  - |
    TypeError: Bucket.create() got an unexpected keyword argument 'min_p'
