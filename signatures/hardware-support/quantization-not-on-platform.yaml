id: quantization-not-on-platform
title: This platform has no kernels for the checkpoint's quantization
category: hardware-support
confidence: high
refines: [custom-op-missing, vllm-extension-missing]
match:
  - message: '(?P<method>[\w-]{2,40}) quantization is currently not supported in \w+'
  - message: '''_OpNamespace'' ''_\w+'' object has no attribute ''(?P<method>\w*(?:awq|gptq|marlin|ggml|cutlass|fp8|fp4|machete|aqlm)\w*)'''
    when: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend]}
    not_message: 'supports_fp[48]'
  - message: '''_OpNamespace'' ''_\w+'' object has no attribute ''(?P<method>\w*(?:awq|gptq|marlin|ggml|cutlass|fp8|fp4|machete|aqlm)\w*)'''
    when: {torch_version: '~\+cpu'}
    not_message: 'supports_fp[48]'
explanation: vLLM's build for this device does not include `{method}`; most quantized kernels exist only for NVIDIA GPUs.
fixes:
  - summary: Use the Triton kernels for AWQ, on every worker.
    when: {platform: rocm, method: '~^awq_(?:dequantize|gemm)'}
    set: {VLLM_USE_TRITON_AWQ: '1'}
  - summary: Serve the 16-bit model, or a format that vLLM's table of quantization hardware lists for this device.
references:
  - https://github.com/vllm-project/vllm/issues/11249
  - https://github.com/vllm-project/vllm/issues/12267
  - https://github.com/vllm-project/vllm/issues/8500
examples:
  - 'ValueError: bitsandbytes quantization is currently not supported in rocm.'
  - log: |
      INFO 03-04 10:00:00 [__init__.py:40] Automatically detected platform rocm.
      AttributeError: '_OpNamespace' '_C' object has no attribute 'awq_gemm'
    says: VLLM_USE_TRITON_AWQ
  - |
    PyTorch version: 2.5.1+cpu
    AttributeError: '_OpNamespace' '_C' object has no attribute 'gptq_gemm'
near_misses:
  - |
    INFO 03-04 10:00:00 [__init__.py:40] Automatically detected platform cuda.
    AttributeError: '_OpNamespace' '_C' object has no attribute 'awq_gemm'
