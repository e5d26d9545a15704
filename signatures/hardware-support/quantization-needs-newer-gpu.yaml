id: quantization-needs-newer-gpu
title: This GPU cannot run the checkpoint's quantization
category: hardware-support
confidence: high
refines: quantization-scheme-unsupported
match:
  - message: 'The quantization method (?P<method>.{1,40}?) is not supported for the current GPU\. Minimum capability: (?P<needed_major>\d+)(?P<needed_minor>\d)\. Current capability: (?P<major>\d+)(?P<minor>\d)'
  - message: 'Quantization scheme is not supported for .{0,4}the current GPU\. (?:Min|Required) capability: (?P<needed_major>\d+)(?P<needed_minor>\d)\..{0,5}Current capability: (?P<major>\d+)(?P<minor>\d)'
  - message: 'Current platform does not support NVFP4 quantization|No valid NVFP4 GEMM backend found|online quantization requires a Blackwell|requires GPU compute capability >= 8\.9'
  - message: 'Marlin does not support .{0,120}device_capability = [1-7]\d\b'
  - message: 'torch\._scaled_mm is only supported on CUDA devices with compute capability'
explanation: The kernels for this format use instructions of a later GPU generation.
details:
  - They need compute capability {needed_major}.{needed_minor}, and this GPU has {major}.{minor}.
fixes:
  - summary: Run without quantizing the checkpoint as it loads.
    when: {message: '~online quantization'}
    remove: --quantization
  - summary: If you forced the method, let vLLM choose the kernels from the checkpoint.
    when: {method: '~marlin'}
    remove: --quantization
  - summary: Serve the model's 16-bit checkpoint, or a GPTQ one, whose kernels reach further back.
    unless: {method: '~gptq', message: '~online quantization'}
  - summary: Serve the model's 16-bit checkpoint.
    when: {method: '~gptq'}
  - summary: Use a GPU with compute capability {needed_major}.{needed_minor} or later.
references:
  - https://github.com/vllm-project/vllm/blob/v0.6.6/vllm/config.py
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/model_executor/layers/quantization/modelopt.py
examples:
  - log: 'ValueError: The quantization method awq is not supported for the current GPU. Minimum capability: 75. Current capability: 70.'
    says: 'need compute capability 7.5, and this GPU has 7.0'
  - "RuntimeError: ('Quantization scheme is not supported for ', 'the current GPU. Min capability: 80. ', 'Current capability: 75.')"
  - 'ValueError: Current platform does not support NVFP4 quantization. Please use Blackwell and above.'
  - 'ValueError: Marlin does not support weight_bits = uint4b8. Only types = [] are supported (for group_size = 128, device_capability = 70, zp = False).'
  - 'RuntimeError: torch._scaled_mm is only supported on CUDA devices with compute capability >= 9.0 or 8.9, or ROCm MI300+'
  - log: |
      ValueError: nvfp4_per_token online quantization requires a Blackwell (SM100) GPU.
    says: without quantizing
    never_says: 16-bit checkpoint
near_misses:
  - 'ValueError: Marlin does not support group_size = 48. Only group_sizes = [-1, 32, 64, 128] are supported.'
  - 'ValueError: The quantization method awq is not supported for the current model.'
