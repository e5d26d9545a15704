id: bnb-shape-mismatch
title: A layer's weights and vLLM disagree on whether it is bitsandbytes-quantized
category: weights
match:
  - statement: '^assert param(?:_data\.shape|\.size\(\)) == loaded_weight\.(?:shape|size)'
    when: {quantization: bitsandbytes}
  - statement: '^assert param(?:_data\.shape|\.size\(\)) == loaded_weight\.(?:shape|size)'
    frame: 'bitsandbytes_loader\.py|vllm_bnb_plugin/'
  - statement: '^assert param(?:_data\.shape|\.size\(\)) == loaded_weight\.(?:shape|size)'
    when: {model: '~(?i)bnb-4bit'}
  - message: '^(?:assert )?param(?:_data\.shape|\.size\(\)) == loaded_weight\.'
    when: {quantization: bitsandbytes}
refines: weight-shape-mismatch
explanation: A 4-bit layer is stored packed, so its shape differs from the 16-bit matrix. Either the checkpoint leaves some layers in 16 bits under names that vLLM does not recognise, or this model's code does not handle bitsandbytes in every layer.
fixes:
  - summary: Serve the model's 16-bit checkpoint, or an AWQ, GPTQ or FP8 one, without bitsandbytes.
  - summary: If the checkpoint was saved in 4 bits, let `--quantization bitsandbytes` quantize the 16-bit one at load time instead.
    basis: test
    versions: '<0.28.0'
    caveat: This fails in the same way where the model's code is at fault.
references:
  - https://github.com/vllm-project/vllm/issues/12899
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/model_loader/bitsandbytes_loader.py", line 90, in load_weights
      File "/venv/site-packages/vllm/model_executor/layers/linear.py", line 90, in weight_loader
        assert param_data.shape == loaded_weight.shape
    AssertionError
  - |
    INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.11.0
    INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'quantization': 'bitsandbytes'}
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/layers/linear.py", line 90, in weight_loader
        assert param_data.shape == loaded_weight.shape
    AssertionError
  - |
    INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.11.0
    INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern-bnb-4bit'}
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/layers/linear.py", line 90, in weight_loader
        assert param_data.shape == loaded_weight.shape
    AssertionError
  - |
    INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.11.0
    INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'quantization': 'bitsandbytes'}
    AssertionError: param_data.shape == loaded_weight.shape
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/model_loader/default_loader.py", line 90, in load_weights
      File "/venv/site-packages/vllm/model_executor/layers/linear.py", line 90, in weight_loader
        assert param_data.shape == loaded_weight.shape
    AssertionError
