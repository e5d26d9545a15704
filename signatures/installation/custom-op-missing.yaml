id: custom-op-missing
title: vLLM's compiled kernels lack an operator that its Python code calls
category: installation
match:
  - message: '''_OpNamespace'' ''_(?:\w+_)?C(?:_\w+)?'' object has no attribute ''(?P<operator>\w+)'''
  - message: 'Could not run ''_(?:\w+_)?C(?:_\w+)?::(?P<operator>\w+)'' with arguments from the ''(?:CUDA|HIP)'' backend'
  - message: 'Could not run ''_(?:\w+_)?C(?:_\w+)?::(?P<operator>\w+)'' with arguments from the ''CPU'' backend'
    unless: {platform: [cuda, rocm]}
  - message: 'operator _(?:\w+_)?C::(?P<operator>\w+) does not exist'
  - message: '^_(?:\w+_)?C(?:_\w+)?::(?P<operator>\w+)\(\) (?:expected at most \d+ argument|is missing value for argument)'
explanation: >-
  The extension has no usable `{operator}`. It is left over from another commit, or it was built for another
  device, GPU architecture or torch.
fixes:
  - summary: Drop `--quantization`; the CPU build has no kernel for this method.
    when: {platform: cpu, --quantization: set, operator: '~quant|marlin|awq|gptq'}
    remove: --quantization
  - summary: In a checkout, delete `build/` and `vllm/*.so`, and build again on this machine.
  - summary: Otherwise install the vLLM build for this device in a fresh virtual environment.
  - summary: Import the extension by itself, to see whether it loads.
    basis: test
    versions: '>=0.5.0,<0.24.0'
    steps: python -c 'import torch, vllm._C'
references:
  - https://github.com/vllm-project/vllm/issues/7940
  - https://github.com/vllm-project/vllm/issues/17960
examples:
  - "AttributeError: '_OpNamespace' '_moe_C' object has no attribute 'topk_softmax'"
  - 'RuntimeError: _C::rotary_embedding() expected at most 6 argument(s) but received 8 argument(s).'
  - |
    NotImplementedError: Could not run '_C::awq_dequantize' with arguments from the 'CUDA' backend.
  - |
    NotImplementedError: Could not run '_C::rms_norm' with arguments from the 'CPU' backend.
  - |
    RuntimeError: operator _C::marlin_gemm does not exist
  - log: |
      INFO 05-01 10:00:00 [api_server.py:1] vLLM API server version 0.32.0+cpu
      INFO 05-01 10:00:00 [utils.py:1] non-default args: {'quantization': 'fp8'}
      RuntimeError: _C::static_scaled_fp8_quant() expected at most 0 argument(s) but received 4
    says: 'Drop `--quantization`'
near_misses:
  - "AttributeError: '_OpNamespace' 'aten' object has no attribute 'rms_norm'"
