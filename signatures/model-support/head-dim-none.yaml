id: head-dim-none
title: The model's config gives `head_dim` as None
category: model-support
match:
  - statement: '\* self\.head_dim|self\.head_dim ?\*'
    message: 'unsupported operand type\(s\) for \*.{1,30}NoneType'
    versions: '<0.9.0'
  - message: 'unsupported operand type\(s\) for \*: .int. and .NoneType'
    frame: 'models/(?:llama|mixtral\w*)\.py:_*init_*\Z'
    versions: '<0.9.0'
explanation: >-
  There are two possible causes. transformers 4.52 and later set `head_dim` to None for Mistral models, which vLLM
  before 0.9.0 does not expect. Or the checkpoint is in Meta's original format (`params.json` and no `config.json`),
  which vLLM mistakes for a Mistral one.
fixes:
  - summary: For a Llama checkpoint from llama.com, use the model's Hugging Face format instead.
    when: {model: '~(?i)llama'}
    caveat: vLLM 0.9.0 removes this error, but still can't load Meta's format.
  - summary: For a Mistral model, upgrade to vLLM 0.9.0 or later.
    unless: {model: '~(?i)llama', transformers_version: '<4.52'}
    upgrade_to: 0.9.0
  - summary: For a Mistral model on this vLLM, go back to transformers 4.51.
    unless: {model: '~(?i)llama', transformers_version: '<4.52'}
    versions: '<0.9.0'
    steps: pip install 'transformers<4.52'
  - summary: For a Llama checkpoint from llama.com, use the model's Hugging Face format instead.
    unless: {model: '~(?i)mi[sx]tral'}
    caveat: vLLM 0.9.0 removes this error, but still can't load Meta's format.
  - summary: Set `head_dim` in `config.json`; it is usually `hidden_size` divided by `num_attention_heads`.
    when: {model: '~(?i)mi[sx]tral'}
references:
  - https://github.com/vllm-project/vllm/blob/v0.9.0/vllm/model_executor/models/llama.py
examples:
  - log: |
      INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.8.5
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/models/llama.py", line 90, in __init__
          self.q_size = self.num_heads * self.head_dim
      TypeError: unsupported operand type(s) for *: 'int' and 'NoneType'
    says: [upgrade to vLLM 0.9.0, transformers<4.52, Hugging Face format]
  - |
    INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.8.5
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/models/mixtral.py", line 90, in __init__
    TypeError: unsupported operand type(s) for *: 'int' and 'NoneType'
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/worker/cache_engine.py", line 90, in get_cache_block_size
        total = layers * block_size
    TypeError: unsupported operand type(s) for *: 'int' and 'NoneType'
  - |
    INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.14.1
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/models/tern.py", line 90, in __init__
        self.q_size = self.num_heads * self.head_dim
    TypeError: unsupported operand type(s) for *: 'int' and 'NoneType'
