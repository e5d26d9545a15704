id: draft-model-mismatch
title: The draft model does not go with the target model
category: model-support
confidence: high
match:
  - message: 'Target and draft model should have the same vocabulary size|(?i:eagle3|dflash) is only supported for|Model does not support EAGLE3 interface'
  - statement: '^assert all\(vocab_sizes\[0\] == vocab_size'
explanation: Speculative decoding needs a method that this target model supports, and a draft with the same vocabulary.
fixes:
  - summary: Run without speculative decoding.
    versions: '>=0.8.3'
    remove: --speculative-config
  - summary: Use a draft that was made for this exact model, with the method that the draft's card names.
references:
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/config/speculative.py
  - https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/spec_decode/spec_decode_worker.py
examples:
  - |
    ValueError: Target and draft model should have the same vocabulary size. Target model vocab_size=64128. Draft model vocab_size=64000.
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/spec_decode/spec_decode_worker.py", line 90, in _vocab_size
        assert all(vocab_sizes[0] == vocab_size for vocab_size in vocab_sizes)
    AssertionError
near_misses:
  - |
    ValueError: Target and draft model should have the same dtype.
