id: detokenizer-invalid-token
title: The detokenizer was given a token id that can't exist
category: internal
match:
  - message: 'out of range integral type conversion attempted'
    frame: 'vllm/v1/engine/detokenizer\.py:(?:_protected_step|decode_next)'
  - message: 'StreamInput must be either an integer or a list of integers'
explanation: The engine gave out an id outside the tokenizer's range, probably a negative one. It has been seen now and then with quantized models, and for every token where a kernel's output is corrupt.
fixes:
  - summary: Upgrade to vLLM 0.11.1 or later, which logs such a token and skips it.
    upgrade_to: 0.11.1
  - summary: Keep the KV cache in the model's own data type, to see whether the ids come from there.
    when: {kv_cache_dtype: '~^fp8'}
    remove: --kv-cache-dtype
    basis: test
  - summary: If it happens often or the answers are garbled, try the 16-bit model, and report it to vLLM with the GPU's name.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/21951
  - https://github.com/vllm-project/vllm/pull/26445
  - https://github.com/vllm-project/vllm/pull/47346
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.9.2
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/engine/detokenizer.py", line 90, in _protected_step
      OverflowError: out of range integral type conversion attempted
    says: Upgrade to vLLM 0.11.1
  - |
    TypeError: argument 'id': StreamInput must be either an integer or a list of integers
near_misses:
  - |
    Traceback (most recent call last):
      File "train.py", line 9, in decode_labels
    OverflowError: out of range integral type conversion attempted
