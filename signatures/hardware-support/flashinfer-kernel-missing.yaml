id: flashinfer-kernel-missing
title: FlashInfer has no kernel for this GPU and this layer
category: hardware-support
refines: flashinfer-kernel-failed
match:
  - message: 'Missing TRTLLM-GEN kernel|No kernel found for the given options|Unsupported tile \([\d, ]+\) and cluster'
  - message: 'Error in function .\w+. at \S{1,300} Unsupported architecture|No supported CUDA architectures found for major versions'
explanation: Its TensorRT-LLM kernels are built for data-centre Blackwell only, and for a fixed list of head sizes and data types. vLLM chose one that is not on that list.
fixes:
  - summary: Use Triton's attention kernels.
    when: {whole_message: '~(?i)fmha|attention|prefill|decode'}
    unless: {attention_backend: '~MLA'}
    set: {--attention-backend: TRITON_ATTN}
  - summary: Use Triton's MoE kernels.
    when: {whole_message: '~(?i)moe|batched_?gemm|routing'}
    unless: {quantization: '~fp4', model: '~(?i)fp4|gpt-oss', moe_kernel: '~(?i)fp4'}
    set: {--moe-backend: triton}
  - summary: For an FP4 checkpoint, use Marlin's MoE kernels.
    when: {whole_message: '~(?i)moe|batched_?gemm|routing|major versions'}
    unless: {quantization: '~^fp8'}
    set: {--moe-backend: marlin}
  - summary: Sample without FlashInfer.
    when: {whole_message: '~(?i)sampling'}
    set: {VLLM_USE_FLASHINFER_SAMPLER: 0}
  - summary: Check that FlashInfer and its `cubin` and `jit-cache` packages are the version that this vLLM pins.
    steps: pip check; pip list | grep -i flashinfer
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/48082
  - https://github.com/flashinfer-ai/flashinfer/issues/3310
  - https://github.com/flashinfer-ai/flashinfer/issues/5445
  - https://github.com/flashinfer-ai/flashinfer/issues/2045
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      RuntimeError: Missing TRTLLM-GEN kernel (decode): headDimQk=512
    says: '--attention-backend TRITON_ATTN'
  - "RuntimeError: Error in function 'TllmGenFmhaRunner' at /src/flashinfer/trtllm/fmha/fmhaRunner.cuh:37: Unsupported architecture"
near_misses:
  - 'RuntimeError: No kernel found in the archive'
