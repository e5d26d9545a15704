id: rocm-triton-attention-failed
title: The Triton attention kernel does not compile for this AMD GPU
category: compilation
confidence: medium
refines: [triton-compile-failed]
match:
  - message: 'stack frame size \(\d+\) exceeds limit \(\d+\) in function ''attn_fwd'
  - exception: 'CompilationError|UnsupportedLanguageConstruct'
    frame: 'ops/triton_flash_attention\.py:'
explanation: That kernel is the default on ROCm and was written for Instinct GPUs. It can fail on Radeon GPUs, and with some Triton versions.
fixes:
  - summary: Use the other attention implementation.
    set: {VLLM_USE_TRITON_FLASH_ATTN: '0'}
  - summary: Set `VLLM_USE_TRITON_FLASH_ATTN=0`, to use the other attention implementation.
    versions: '<0.4.2'
references:
  - https://github.com/vllm-project/vllm/issues/4514
examples:
  - log: "error: triton_flash_attention.py:200:0: stack frame size (300000) exceeds limit (131056) in function 'attn_fwd_0d1d'"
    says: VLLM_USE_TRITON_FLASH_ATTN
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/attention/ops/triton_flash_attention.py", line 90, in forward
    triton.compiler.errors.CompilationError: at 120:14:
near_misses:
  - "error: scan.py:20:0: stack frame size (300000) exceeds limit (131056) in function 'attn_bwd_0d1d'"
