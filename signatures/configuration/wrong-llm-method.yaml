id: wrong-llm-method
title: The `LLM` method that was called does not suit the loaded model
category: configuration
confidence: high
match:
  - message: 'LLM\.(?P<method>\w+)\(\) is only supported for (?:\(conditional\) )?(?:(?P<generating>generati(?:on|ve))|embedding|pooling) models'
  - message: '(?P<api>Embedding|Classification|Score) API is not supported by this model'
  - message: '^This model does not support (?:(?P<generating>generation)|pooling)$'
    frame: 'vllm/entrypoints/(?:llm|\S*offline)\.py|engine/async_llm\.py:(?:generate|encode)'
    not_frame: 'vllm/entrypoints/\S*(?:serving|api_router)'
explanation: An `LLM` either generates text or pools it into embeddings and scores, and that is settled when it is created.
fixes:
  - summary: Load a model that generates text, without a pooling runner or task; with this one, call `embed()` or `encode()`.
    when: {generating: set}
  - summary: Create the `LLM` as an embedding model.
    when: {api: Embedding}
    set: {--runner: pooling, --convert: embed}
  - summary: Create the `LLM` as a classifier.
    when: {api: Classification}
    set: {--runner: pooling, --convert: classify}
    caveat: The checkpoint needs a trained classification head.
  - summary: Create the `LLM` with the pooling runner.
    unless: {generating: set, api: [Embedding, Classification]}
    set: {--runner: pooling}
  - summary: Create the `LLM` with a pooling task.
    unless: {generating: set, method: score, api: [Classification, Score]}
    versions: '>=0.6.5,<0.10.1'
    set: {--task: embed}
  - summary: Load a model that was trained for embeddings or scores.
    unless: {generating: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/entrypoints/llm.py
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/engine/async_llm.py", line 9, in encode
    ValueError: This model does not support pooling
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/entrypoints/llm.py", line 9, in encode
      ValueError: This model does not support pooling
    says: pooling runner
  - log: |
      ValueError: LLM.encode() is only supported for pooling models. Try passing `--runner pooling` to use the model as a pooling model.
    says: --runner pooling
  - |
    ValueError: LLM.generate() is only supported for (conditional) generation models (XForCausalLM, XForConditionalGeneration).
  - log: |
      ValueError: Classification API is not supported by this model. Try converting the model using `--convert classify`.
    says: as a classifier
    never_says: --task embed
near_misses:
  - |
    ValueError: chat_template is only supported for cross-encoder models.
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/entrypoints/pooling/base/serving.py", line 9, in create
      File "/venv/site-packages/vllm/v1/engine/async_llm.py", line 9, in encode
    ValueError: This model does not support pooling
