id: quantization-config-incomplete
title: The checkpoint's quantization settings lack `{key}`
category: model-support
confidence: high
match:
  message: 'Cannot find any of \[\W(?P<key>\w+)\W[^\]]{0,200}\] in the model\W{1,3}s quantization config'
explanation: The method that they name needs it. They were written by another tool than that method's, or edited, or the wrong method was named.
fixes:
  - summary: Drop `--quantization`, so that vLLM reads the method from the checkpoint.
    when: {--quantization: set}
    remove: --quantization
  - summary: Restore `quantization_config` in `config.json` as the quantizing tool wrote it, or use a checkpoint that was made for vLLM.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/model_executor/layers/quantization/base_config.py
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.32.0
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'quantization': 'awq'}
      ValueError: Cannot find any of ['w_bit', 'bits'] in the model's quantization config.
    says: 'remove --quantization'
near_misses:
  - |
    ValueError: Cannot find any of the model's quantization config files.
