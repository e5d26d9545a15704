id: quantization-kernel-unavailable
title: No kernel in this build runs this quantization on this device
category: hardware-support
match:
  - message: 'No compiled (?:cutlass|nvfp4|silu_and_mul|get_cutlass)\w*'
  - message: 'No \w+ MoE backend supports the deployment configuration|MoE backend \S+ does not support the deployment configuration'
    not_message: 'Unquantized'
  - message: 'Failed to find a kernel that can implement the \w+ linear layer'
    not_message: 'divisible'
explanation: Each quantized kernel serves only some GPU generations and formats, and none of those in this build fits both.
fixes:
  - summary: Let vLLM choose the MoE kernels.
    when: {--moe-backend: set}
    unless: {--moe-backend: auto}
    remove: --moe-backend
  - summary: Go without batch invariance, which only some MoE kernels have.
    when: {message: '~MoE backend', VLLM_BATCH_INVARIANT: '1'}
    remove: VLLM_BATCH_INVARIANT
    basis: test
  - summary: Run the checkpoint in its own formats, without those that you chose.
    when: {--quantization-config: set}
    remove: --quantization-config
    basis: test
  - summary: Unset the variable that asks for these MoE kernels, so that vLLM chooses them.
    when: {message: '~MoE backend \S+ does not support'}
    unless: {--moe-backend: set}
    steps: env | grep -E '^VLLM_.*(MOE|MARLIN|GEMM|AITER)'
    basis: test
  - summary: Serve the model in another format, such as 16-bit, AWQ or GPTQ.
  - summary: If the GPU or the model is recent, try the newest vLLM; kernels for them keep being added.
    when: {message: '~MoE backend'}
    unless: {compute_capability: '<8'}
    basis: test
  - summary: If you built vLLM, build it again with CUDA 12.8 or later and this GPU in `TORCH_CUDA_ARCH_LIST`.
    when: {message: '~No compiled'}
references:
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/model_executor/layers/fused_moe/oracle/fp8.py
examples:
  - 'NotImplementedError: No NvFp4 MoE backend supports the deployment configuration.'
  - 'NotImplementedError: No compiled cutlass_scaled_mm for a compute capability less than CUDA device capability: 120'
  - 'ValueError: Failed to find a kernel that can implement the WNA16 linear layer. Reasons: MarlinLinearKernel requires capability 75, current compute capability is 70'
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.16.0
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/layers/fused_moe/oracle/nvfp4.py", line 50, in select_nvfp4_moe_backend
      ValueError: NvFp4 MoE backend 'FLASHINFER_CUTLASS' does not support the deployment configuration since kernel does not support current device.
    says: 'Unset the variable'
  - log: |
      $ VLLM_BATCH_INVARIANT=1 vllm serve org/m --quantization-config '{"moe": {"activation": "mxfp8"}}'
      NotImplementedError: No NvFp4 MoE backend supports the deployment configuration.
    says: [batch invariance, its own formats]
near_misses:
  - 'NotImplementedError: No Unquantized MoE backend supports the deployment configuration.'
  - 'ValueError: Failed to find a kernel that can implement the WNA16 linear layer. Reasons: Weight output_size_per_partition = 48 is not divisible by min_thread_n = 64.'
