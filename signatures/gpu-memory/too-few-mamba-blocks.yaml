id: too-few-mamba-blocks
title: The Mamba cache has fewer slots than there are sequences
category: gpu-memory
confidence: high
match:
  - message: 'max_num_seqs \(\d+\) exceeds available Mamba cache blocks \((?P<blocks>\d+)\)'
  - statement: '^assert num_cache_lines >= batch'
compute: [larger_budget, smaller_batches]
explanation: Each running sequence of a hybrid model needs a state block of its own.
details:
  - The cache has {blocks}.
  - text: CUDA graphs were captured for a larger batch than the cache has blocks for.
    unless: {blocks: set}
fixes:
  - summary: Run at most that many requests at once, with `--max-num-seqs {blocks}`.
    lower: {--max-num-seqs: '{blocks}'}
  - summary: Run fewer requests at once, with `--max-num-seqs {fewer_sequences}`.
    unless: {blocks: set}
    lower: {--max-num-seqs: '{fewer_sequences}'}
    caveat: That also bounds the batches that graphs are captured for, as `--max-cudagraph-capture-size` does.
    versions: '>=0.11.1'
  - summary: Upgrade to vLLM 0.18.0 or later, which checks the batch against the cache first.
    unless: {blocks: set}
    upgrade_to: 0.18.0
  - summary: Give vLLM more of the GPU, with `--gpu-memory-utilization {higher_utilization}`.
    increase: {--gpu-memory-utilization: '{higher_utilization}'}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/compilation.py
  - https://github.com/vllm-project/vllm/issues/34094
  - https://github.com/vllm-project/vllm/pull/34571
examples:
  - log: 'ValueError: max_num_seqs (1024) exceeds available Mamba cache blocks (310). Each decode sequence requires one Mamba cache block, so CUDA graph capture cannot proceed.'
    says: --max-num-seqs 310
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.16.0
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/layers/mamba/ops/causal_conv1d.py", line 90, in causal_conv1d_update
          assert num_cache_lines >= batch
      AssertionError
    says: ['--max-num-seqs 64', '0.18.0']
near_misses:
  - 'AssertionError: In Mamba cache align mode, block_size (2096) must be <= max_num_batched_tokens (2048).'
