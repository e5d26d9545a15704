id: draft-weights-do-not-load
title: The draft's tensors do not match the layers that vLLM built for it
category: weights
confidence: high
refines: [checkpoint-key-not-in-model, weight-shape-mismatch, weights-not-initialized]
match:
  - exception: 'KeyError|AttributeError|ValueError'
    message: '^''[\w.]+''$|object has no attribute ''\w*(?:weight|scale)|There is no module or parameter named|Following weights were not initialized'
    frame: '(?:mtp|eagle3?|dflash|dspark)\w*\.py:load_weights$'
    not_message: 'not initialized from checkpoint: .{0,200}(?:\bmtp[._]|eh_proj|pre_fc_norm)'
  - statement: '^assert .*loaded_weight\.(?:shape|size)'
    frame: 'mtp\w*\.py:load_weights$'
    not_frame: 'spec_decode/(?!spec_decode_worker).*:load_\w*model$'
explanation: The main model loaded, and the failure is in its speculative draft or MTP layers. Quantized checkpoints often keep those in 16 bits or under other names, and support for each layout comes later than for the model.
fixes:
  - summary: Run without speculative decoding.
    versions: '>=0.8.3'
    remove: --speculative-config
  - summary: To keep speculation, use the vLLM version that the checkpoint's card names for it, or the model's original checkpoint.
references:
  - https://github.com/vllm-project/vllm/issues/52111
  - https://github.com/vllm-project/vllm/issues/35031
  - https://github.com/vllm-project/vllm/pull/48816
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'speculative_config': {'method': 'mtp'}}
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/model_executor/models/deepseek_mtp.py", line 90, in load_weights
          param = params_dict[name]
      KeyError: 'model.layers.43.mtp_block.main_norm.weight'
    says: 'remove --speculative-config'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/models/qwen3_next_mtp.py", line 90, in load_weights
      File "/venv/site-packages/vllm/model_executor/layers/linear.py", line 90, in weight_loader
        assert param_data.shape == loaded_weight.shape
    AssertionError
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/models/llama.py", line 90, in load_weights
    ValueError: There is no module or parameter named 'mtp' in TernForCausalLM
