id: multi-step-unsupported
title: Multi-step scheduling does not work with this setup
category: configuration
confidence: high
match:
  - message: 'not supported with multi-step|Multi-Step (?:\+ Chunked-Prefill )?not supported for'
  - statement: 'assert isinstance\(attn_metadata, FlashAttentionMetadata\)'
    frame: 'multi_step_model_runner\.py'
explanation: It works only with some attention backends, and not with speculative decoding.
fixes:
  - summary: Drop `--num-scheduler-steps`.
    remove: --num-scheduler-steps
references:
  - https://github.com/vllm-project/vllm/blob/v0.6.6/vllm/worker/multi_step_model_runner.py
  - https://github.com/vllm-project/vllm/issues/8194
examples:
  - |
    ValueError: Speculative decoding is not supported with multi-step (--num-scheduler-steps > 1)
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/worker/multi_step_model_runner.py", line 90, in _advance_step
        assert isinstance(attn_metadata, FlashAttentionMetadata)
    AssertionError
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/spec_decode/draft_model_runner.py", line 90, in _gpu_advance_step
        assert isinstance(attn_metadata, FlashAttentionMetadata)
    AssertionError
