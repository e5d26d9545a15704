id: mtp-weights-missing
title: The checkpoint lacks the layers for multi-token prediction
category: weights
confidence: high
refines: weights-not-initialized
match:
  - message: 'MTP speculative decoding layer \d+ weights missing from checkpoint|checkpoint does not contain MTP weights'
  - message: 'Following weights were not initialized from checkpoint: .{0,200}(?:\bmtp[._]|eh_proj|pre_fc_norm)'
explanation: The config announces MTP layers, and the loader found no weights for them. Fine-tuning and quantization tools often leave them out.
fixes:
  - summary: Run without speculative decoding.
    versions: '>=0.8.3'
    remove: --speculative-config
  - summary: Use a checkpoint that keeps the MTP layers, or copy them from the base model.
references:
  - https://github.com/vllm-project/vllm/pull/35548
  - https://github.com/vllm-project/vllm-ascend/issues/15201
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'speculative_config': {'method': 'mtp'}}
      ValueError: MTP speculative decoding layer 78 weights missing from checkpoint.
    says: 'remove --speculative-config'
  - |
    ValueError: Following weights were not initialized from checkpoint: {'model.layers.16.mtp_block.mlp.down_proj.weight'}
near_misses:
  - |
    ValueError: Following weights were not initialized from checkpoint: {'model.norm.weight'}
