id: in-model-building
title: vLLM could not build this model
role: hint
category: model-support
rank: 38
match:
  - phase: [building-model, loading-weights]
    raised_in: 'vllm/model_executor/|vllm/models/|-packages/transformers/'
  - raised_in: 'vllm/(?:transformers_utils|tokenizers)/(?!detok)|-packages/(?:transformers|tokenizers|sentencepiece|mistral_common|tiktoken)/|vllm/model_executor/models/registry'
    unless: {phase: serving}
  - message: '^''\w+(?:Config|Processor)'' object has no attribute'
    not_message: '^''(?:Model|Vllm|Cache|Parallel|Scheduler|Pooler|Compilation|Speculative|LoRA)Config'
fixes:
  - summary: Check that the model's card names a vLLM and a transformers version no newer than yours.
    when: {exception: [AttributeError, KeyError, TypeError, ImportError, AssertionError]}
    unless: {raised_by: sentencepiece}
    steps: pip show vllm transformers
  - summary: Check that the model's folder has all of the tokenizer's files, or name a whole copy with `--tokenizer`.
    when: {raised_by: sentencepiece}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/models/supported_models.md
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/model_loader/utils.py", line 9, in initialize_model
    KeyError: 'odd'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/transformers_utils/config.py", line 9, in get_config
    KeyError: 'odd'
  - |
    AttributeError: 'AcmeConfig' object has no attribute 'odd_size'
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/tokenizers/hf.py", line 9, in from_pretrained
        File "/venv/site-packages/sentencepiece/__init__.py", line 9, in flux
      TypeError: an odd thing happened
    says: "tokenizer's files"
    never_says: "newest vLLM"
near_misses:
  - |
    AttributeError: 'SchedulerConfig' object has no attribute 'odd_size'
