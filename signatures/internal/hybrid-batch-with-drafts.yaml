id: hybrid-batch-with-drafts
title: A hybrid model's state layers could not take a batch with draft tokens
category: internal
match:
  exception: AssertionError
  raised_in: 'attention/backends/(?:gdn|mamba\d?|linear|short_conv)_attn\.py:build'
  statement: 'num_spec'
explanation: Mamba and linear-attention layers keep a state for each draft token, and their bookkeeping fails on some mixes of plain and speculative requests. That is a bug in vLLM.
fixes:
  - summary: Turn off speculative decoding.
    remove: --speculative-config
  - summary: Keep it, and run without CUDA graphs.
    when: {phase: capturing-graphs}
    set: {--enforce-eager: true}
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/36122
  - https://github.com/vllm-project/vllm/issues/25647
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/attention/backends/gdn_attn.py", line 90, in build
        assert not (num_decodes > 0 and num_spec_decodes > 0), (
    AssertionError: num_decodes: 1, num_spec_decodes: 3
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/attention/backends/gdn_attn.py", line 90, in build
        assert block_table is not None
    AssertionError
