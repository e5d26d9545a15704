id: flashinfer-kernel-failed
title: A FlashInfer kernel refused its input or failed to run
category: kernel
confidence: low
match:
  - message: 'Error in function .\w+. at \S{0,300}(?:flashinfer|csrc)/'
    not_message: '(?i)out of memory|allocating memory'
  - message: 'Check failed: |\[TensorRT-LLM\]\[ERROR\]'
    frame: 'flashinfer/'
    not_message: '(?i)out of memory'
explanation: vLLM picks FlashInfer for attention, experts and sampling on recent GPUs, and each of its kernels covers only some shapes and types. vLLM has another kernel for each.
fixes:
  - summary: Use Triton's attention kernels.
    when: {whole_message: '~(?i)fmha|attention|prefill|decode'}
    unless: {attention_backend: '~MLA', whole_message: '~(?i)mla|sparse'}
    set: {--attention-backend: TRITON_ATTN}
    basis: test
  - summary: Use Triton's MoE kernels.
    when: {whole_message: '~(?i)moe|batched_?gemm|routing'}
    unless: {quantization: '~fp4', model: '~(?i)fp4|gpt-oss', moe_kernel: '~(?i)fp4'}
    set: {--moe-backend: triton}
    basis: test
  - summary: For an FP4 checkpoint, use Marlin's MoE kernels.
    when: {whole_message: '~(?i)moe|batched_?gemm|routing|major versions'}
    unless: {quantization: '~^fp8'}
    set: {--moe-backend: marlin}
    basis: test
  - summary: Sample without FlashInfer.
    when: {whole_message: '~(?i)sampling'}
    set: {VLLM_USE_FLASHINFER_SAMPLER: 0}
    basis: test
  - summary: Try the newest vLLM, whose FlashInfer covers more shapes and GPUs.
    basis: test
  - summary: Check that FlashInfer and its `cubin` and `jit-cache` packages are the version that this vLLM pins.
    steps: pip check; pip list | grep -i flashinfer
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/39620
  - https://github.com/flashinfer-ai/flashinfer/issues/3134
  - https://github.com/vllm-project/vllm/issues/50720
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      RuntimeError: Error in function 'launchScores' at /workspace/csrc/fused_moe/routing.cu:95: Got CUDA error.
    says: '--moe-backend triton'
    never_says: 'TRITON_ATTN'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      Traceback (most recent call last):
        File "/venv/site-packages/flashinfer/sampling.py", line 90, in top_k_mask_logits
      tvm.error.InternalError: Check failed: (status == cudaSuccess) is false: TopKSamplingFromProbs failed with error code invalid argument
    says: 'VLLM_USE_FLASHINFER_SAMPLER=0'
    never_says: '--moe-backend'
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/flashinfer/mla/core.py", line 9, in run
      RuntimeError: Check failed: tokens > 64 : use the sparse MLA decode kernel
    says: "newest vLLM"
    never_says: "TRITON_ATTN"
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/xgrammar/compiler.py", line 90, in compile_grammar
    RuntimeError: Check failed: (rules.size() > 0) is false
