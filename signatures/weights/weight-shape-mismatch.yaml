id: weight-shape-mismatch
title: A tensor in the checkpoint does not have the shape that the model expects
category: weights
confidence: high
match:
  - message: 'Tried to load weights of size (?:torch\.Size\()?(?P<stored>\[[\d, ]*\])\)? ?to a parameter of size (?:torch\.Size\()?(?P<expected>\[[\d, ]*\])'
  - message: 'Attempted to load weight \((?:torch\.Size\()?(?P<stored>\[[\d, ]*\])\)+ into parameter \((?:torch\.Size\()?(?P<expected>\[[\d, ]*\])'
  - statement: '^assert .*(?:(?:shape|size\(\)) == loaded_weight\.(?:shape|size)|loaded_weight\.(?:shape|size\(\)) ==)'
  - message: 'start \(\d+\) \+ length \(\d+\) exceeds dimension size|start out of range \(expected|size of tensor a \(\d+\) must match|expanded size of the tensor \(\d+\) must match'
    raised_in: ':(?:\w*weight_loader\w*|_?load_\w*(?:weights?|scale)\w*|_load_w\d+)$'
    not_frame: 'vllm/lora/'
  - message: 'is invalid for input of size|doesn.t match the broadcast shape|Dimension out of range'
    raised_in: ':(?:\w*weight_loader\w*|_?load_\w*(?:weights?|scale)\w*|_load_w\d+)$'
    not_frame: 'vllm/lora/'
  - message: 'start \(\d+\) \+ length \(\d+\) exceeds dimension size'
    statement: 'loaded_weight'
  - message: '^(?:assert )?param(?:_data\.shape|\.size\(\)) == loaded_weight\.'
explanation: vLLM sizes each layer from `config.json` and the quantization settings, and the stored tensor disagrees.
details:
  - It is {stored} in the checkpoint and {expected} in the model.
fixes:
  - summary: Drop the overrides, which change the model's sizes from those of its weights.
    when: {--hf-overrides: '~num_\w*(?:heads|layers|experts)|(?:hidden|intermediate|vocab)_size|head_dim'}
    remove: --hf-overrides
  - summary: Use the `config.json` that matches the weights; undo any edit or override of its sizes.
  - summary: Check that the checkpoint's `quantization_config` says how it was really packed (bits, group size, format), or use the 16-bit model.
    basis: test
    when: {quantization: set}
  - summary: Load it on one GPU. If that works, this layer or its quantization can't be split {tensor_parallel_size} ways.
    basis: test
    when: {tensor_parallel_size: '>1'}
    set: {--tensor-parallel-size: 1}
    caveat: The model must fit one GPU for this test.
  - summary: If the checkpoint is an unchanged published one, use the vLLM version that its card names.
references:
  - https://github.com/vllm-project/vllm/issues/3392
  - https://github.com/vllm-project/vllm/issues/7388
examples:
  - log: |
      AssertionError: Attempted to load weight (torch.Size([512])) into parameter (torch.Size([768]))
    says: It is [512] in the checkpoint and [768] in the model
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/layers/linear.py", line 90, in weight_loader
        loaded_weight = loaded_weight.narrow(output_dim, start_idx, shard_size)
    RuntimeError: start (0) + length (2048) exceeds dimension size (256).
  - |
    AssertionError: Tried to load weights of size torch.Size([64, 8])to a parameter of size torch.Size([64, 16])
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/layers/linear.py", line 90, in weight_loader
        assert param_data.shape == loaded_weight.shape
    AssertionError
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/layers/linear.py", line 90, in weight_loader
    RuntimeError: shape '[8, 64]' is invalid for input of size 256
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/models/tern.py", line 90, in split_qkv
        part = loaded_weight.narrow(0, start, size)
    RuntimeError: start (0) + length (2048) exceeds dimension size (256).
  - |
    AssertionError: param_data.shape == loaded_weight.shape
  - log: |
      $ vllm serve acme/chat-7b --hf-overrides '{"num_hidden_layers": 40}'
      AssertionError: Attempted to load weight (torch.Size([8])) into parameter (torch.Size([4]))
    says: 'Drop the overrides'
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/models/llama.py", line 90, in forward
    RuntimeError: The size of tensor a (17) must match the size of tensor b (16) at non-singleton dimension 0
