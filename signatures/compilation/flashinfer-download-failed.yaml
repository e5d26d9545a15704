id: flashinfer-download-failed
title: FlashInfer could not download a kernel
category: compilation
refines: [flashinfer-kernel-failed, flashinfer-kernel-missing]
match:
  - message: '^Failed to load cubin|: Failed to load cubin for '
  - message: '\.h not found|Failed to (?:get|download) checksums'
    frame: 'flashinfer/jit/'
    exception: AssertionError
explanation: Its TensorRT-LLM kernels for Blackwell are not in its own package. It fetches them from NVIDIA on first use, which fails offline, behind a proxy, or where the cache can't be written.
fixes:
  - summary: Install `flashinfer-cubin` of exactly FlashInfer's version, which holds those kernels.
    steps: pip list | grep -i flashinfer
  - summary: Let the machine reach `edge.urm.nvidia.com` for one start, and keep `~/.cache/flashinfer`.
  - summary: Do without TensorRT-LLM's attention kernels.
    when: {message: '~fmha'}
    set: {--attention-config: {use_trtllm_attention: false}}
references:
  - https://github.com/flashinfer-ai/flashinfer/issues/1352
  - https://github.com/flashinfer-ai/flashinfer/issues/2941
  - https://github.com/vllm-project/vllm/pull/38391
examples:
  - log: 'RuntimeError: Failed to load cubin for fmhaSm100fKernel_QkvBfloat16'
    says: 'flashinfer-cubin'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/flashinfer/jit/fused_moe.py", line 90, in gen_trtllm_gen_fused_moe_sm100_module
    AssertionError: BatchedGemmEnums.h not found
near_misses:
  - 'RuntimeError: Failed to load config for fmha'
