id: multimodal-placeholder-mismatch
title: The media embeddings don't match the prompt's placeholders
category: internal
confidence: medium
match:
  - message: 'Attempted to assign [\d x+]{0,2000}?=? ?(?<!\d)(?P<embeddings>\d+) (?:multimodal|image) tokens to (?P<places>\d+) placeholders'
  - message: 'please ensure the encoder outputs have the same length as defined in input_ids|seq_len \d+ should be equal to N_txt \+ N_img'
  - message: '(?:Image|Video) features and (?:image|video) tokens do not match'
    frame: 'vllm/'
  - message: 'shape mismatch: value tensor of shape .{1,40} cannot be broadcast to indexing result|masked_scatter_size_check|Number of elements of source < number of ones in mask'
    frame: ':_?merge_(?:multimodal|vision)_embeddings'
  - message: 'shape mismatch: value tensor of shape'
    statement: 'inputs_embeds\[(?:mask|is_multimodal)\] ='
collect: 'Initializing a (?P<engine>V[01]) LLM engine'
explanation: vLLM reserves prompt tokens for each image, video or sound, and the encoder then gave another number. Either vLLM miscounts for this model and input size, or the prompt was cut or came with placeholders of its own.
details:
  - There were {embeddings} embeddings for {places} placeholders.
fixes:
  - summary: Put the model's media placeholder into the prompt, or use the chat API, which adds it.
    when: {places: 0}
  - summary: Leave chunked prefill off; on the V0 engine it can split an item's placeholders.
    when: {--enable-chunked-prefill: set}
    unless: {engine: V1, places: 0, phase: profiling}
    versions: '<0.8.0'
    remove: --enable-chunked-prefill
  - summary: Leave chunked prefill off; on the V0 engine it can split an item's placeholders.
    when: {--enable-chunked-prefill: set, engine: V0}
    unless: {places: 0, phase: profiling}
    versions: '<0.11.0'
    remove: --enable-chunked-prefill
  - summary: Leave prefix caching off; on the V0 engine it can skip some of an item's placeholders.
    when: {--enable-prefix-caching: set}
    unless: {engine: V1, places: 0, phase: profiling}
    versions: '<0.8.0'
    remove: --enable-prefix-caching
  - summary: Leave prefix caching off; on the V0 engine it can skip some of an item's placeholders.
    when: {--enable-prefix-caching: set, engine: V0}
    unless: {places: 0, phase: profiling}
    versions: '<0.11.0'
    remove: --enable-prefix-caching
  - summary: Use tensor parallelism in place of pipeline parallelism, to see whether the model supports only that.
    when: {pipeline_parallel_size: '>1'}
    basis: test
  - summary: Give `--max-model-len` room for all of a prompt's media tokens, or lower the number of items that a prompt may have.
    when: {phase: profiling}
  - summary: If you build the prompt yourself, give each item one placeholder, and don't expand or truncate it.
    unless: {places: 0, phase: profiling}
  - summary: If the prompt is sound, vLLM miscounts for this model; resize the inputs that fail, and report one to vLLM with the model's name.
    unless: {places: 0, phase: profiling}
  - summary: Try the V0 engine, which merges the embeddings in another way.
    when: {engine: V1}
    versions: '<0.11.0'
    set: {VLLM_USE_V1: 0}
    basis: test
  - summary: Try the V0 engine, which merges the embeddings in another way.
    when: {vllm_version: set}
    unless: {engine: V0, places: 0}
    versions: '>=0.8.0,<0.11.0'
    set: {VLLM_USE_V1: 0}
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/10290
  - https://github.com/vllm-project/vllm/issues/7996
  - https://github.com/vllm-project/vllm/issues/6176
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/model_executor/models/utils.py
examples:
  - log: |
      ValueError: Attempted to assign 3 x 144 = 432 multimodal tokens to 410 placeholders
    says: 432 embeddings for 410 placeholders
  - log: |
      ValueError: Attempted to assign 1200 multimodal tokens to 0 placeholders
    says: [1200 embeddings, Put the model's media placeholder]
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.14.1
      ValueError: Attempted to assign 64 + 80 = 144 multimodal tokens to 150 placeholders
    never_says: V0
  - log: |
      $ vllm serve acme/tern-vl --enable-prefix-caching
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.9.1
      ValueError: Attempted to assign 500 multimodal tokens to 496 placeholders
    says: VLLM_USE_V1=0
    never_says: Leave prefix caching off
  - 'AssertionError: seq_len 900 should be equal to N_txt + N_img (100, 400, 800)'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/models/transformers.py", line 90, in forward
    ValueError: Image features and image tokens do not match: tokens: 10, features 576
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/models/utils.py", line 90, in _merge_multimodal_embeddings
    RuntimeError: shape mismatch: value tensor of shape [576, 64] cannot be broadcast to indexing result of shape [10, 64]
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/models/llava.py", line 90, in forward
        inputs_embeds[mask] = vision_embeddings
    RuntimeError: shape mismatch: value tensor of shape [576, 64] cannot be broadcast to indexing result of shape [10, 64]
near_misses:
  - |
    RuntimeError: shape mismatch: value tensor of shape [4] cannot be broadcast to indexing result of shape [1, 2]
