id: reranker-score-not-sharded
title: vLLM copies a whole reranker score vector into one GPU's slice
category: weights
confidence: high
match:
  - message: 'size of tensor a \((?P<part>\d+)\) must match the size of tensor b \((?P<whole>\d+)\)'
    frame: ':load_weights_(?:using_from_2_way_softmax|no_post_processing)$'
    versions: '<0.10.0'
  - message: 'size of tensor a \((?P<part>\d+)\) must match the size of tensor b \((?P<whole>\d+)\)'
    statement: 'score\.weight\.data\.copy_\('
    versions: '<0.10.0'
refines: weight-shape-mismatch
compute: shard_count
explanation: Tensor parallelism leaves each rank {part} of the score layer's {whole} columns, and a bug in vLLM copies the full-width vector into it. The model and the memory are fine.
fixes:
  - summary: Run the reranker on one GPU instead of {shards}.
    set: {--tensor-parallel-size: 1}
  - summary: Upgrade to vLLM 0.10.2 or later to keep tensor parallelism.
    upgrade_to: 0.10.2
    caveat: 0.10.0 and 0.10.1 start, but give wrong scores on several GPUs. From 0.13.0, `--runner pooling` replaces the `score` task.
references:
  - https://github.com/vllm-project/vllm/issues/20670
  - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/model_executor/models/adapters.py
examples:
  - log: |
      INFO 03-02 10:00:00 [api_server.py:90] vLLM API server version 0.9.2
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/models/adapters.py", line 90, in load_weights_using_from_2_way_softmax
          model.score.weight.data.copy_(weight)
      RuntimeError: The size of tensor a (1024) must match the size of tensor b (4096) at non-singleton dimension 1
    says: [one GPU instead of 4, Upgrade to vLLM 0.10.2]
  - |
    INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.9.2
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/models/qwen3.py", line 90, in load_weights_from_original_qwen3_reranker
        self.score.weight.data.copy_(weight)
    RuntimeError: The size of tensor a (1280) must match the size of tensor b (2560) at non-singleton dimension 1
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/layers/linear.py", line 90, in weight_loader
    RuntimeError: The size of tensor a (1024) must match the size of tensor b (4096) at non-singleton dimension 1
