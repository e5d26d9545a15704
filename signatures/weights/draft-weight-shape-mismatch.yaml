id: draft-weight-shape-mismatch
title: The draft model's weights do not fit its config
category: weights
confidence: high
match:
  - message: 'Tried to load weights of size|Attempted to load weight \(|exceeds dimension size'
    frame: 'spec_decode/(?!spec_decode_worker).*:load_\w*model$|models/\w*(?:eagle|dflash|medusa|mlp_speculator)\w*\.py:load_weights'
  - statement: '^assert .*loaded_weight\.(?:shape|size)'
    frame: 'spec_decode/(?!spec_decode_worker).*:load_\w*model$|models/\w*(?:eagle|dflash|medusa|mlp_speculator)\w*\.py:load_weights'
refines: [weight-shape-mismatch, vocab-size-mismatch]
explanation: The failure is in the speculative draft, whose layers are sized from its own config and from the target's hidden size, vocabulary and tapped layers.
fixes:
  - summary: Run without speculative decoding.
    versions: '>=0.8.3'
    remove: --speculative-config
  - summary: Use a draft that was trained for this exact model, with the method and vLLM version that its card names.
  - summary: Check the draft's `config.json` against its weights, above all the list of target layers that it reads.
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.14.1/vllm/v1/spec_decode/eagle.py
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/spec_decode/eagle.py", line 90, in load_model
      File "/venv/site-packages/vllm/model_executor/layers/linear.py", line 90, in weight_loader
    AssertionError: Tried to load weights of size torch.Size([1024, 3072])to a parameter of size torch.Size([1024, 2048])
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/models/llama_eagle3.py", line 90, in load_weights
      File "/venv/site-packages/vllm/model_executor/layers/linear.py", line 90, in weight_loader
        assert param_data.shape == loaded_weight.shape
    AssertionError
near_misses:
  - |
    AssertionError: Tried to load weights of size torch.Size([1024, 3072])to a parameter of size torch.Size([1024, 2048])
