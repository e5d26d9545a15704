id: triton-compile-failed
title: Triton could not compile a kernel for this GPU
category: compilation
refines: torch-compile-failed
match:
  - message: 'PassManager::run failed|Failures have been detected while processing an MLIR pass pipeline|Internal Triton PTX codegen error'
  - message: 'LLVM ERROR: (?:Cannot select|Failed to compute parent layout|Unsupported rounding mode)|^Unsupported conversion from b?f16 to b?f16'
  - message: '(?:^|: )map::at'
    frame: 'triton/'
explanation: Triton compiles kernels when they are first used. This usually fails because the GPU is older (V100, T4) or newer than this Triton supports for that kernel.
fixes:
  - summary: If the kernel is in `prefix_prefill.py`, turn off the two features that use it.
    versions: '<0.11.0'
    set: {VLLM_USE_V1: '0', --enable-chunked-prefill: false, --enable-prefix-caching: false}
    caveat: Long prompts then need more memory, and repeated prefixes are computed again.
  - summary: If the kernel is in `prefix_prefill.py`, set `VLLM_USE_V1=0`, pass `--enable-chunked-prefill=False` and drop `--enable-prefix-caching`.
    versions: '>=0.6.4,<0.8.5'
    caveat: Long prompts then need more memory, and repeated prefixes are computed again.
  - summary: On a B200 or B300, turn off the dependent launch of LoRA's kernels, which Triton may fail to compile there.
    when: {--enable-lora: set}
    unless: {compute_capability: '<10', platform: [rocm, xpu]}
    set: {VLLM_LORA_DISABLE_PDL: '1'}
    basis: test
  - summary: Check that Triton is the version that torch pins.
    steps: pip check
    basis: test
  - summary: On a GPU before Ampere, avoid what needs Triton kernels (LoRA, MoE models, chunked prefill), or move to a newer GPU.
    unless: {platform: rocm, compute_capability: '>=8', whole_message: '~\bsm_(?:[89]\d|1\d\d)'}
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/20303
  - https://github.com/vllm-project/vllm/issues/17639
  - https://github.com/vllm-project/vllm/issues/19203
  - https://github.com/vllm-project/vllm/issues/9096
examples:
  - 'RuntimeError: PassManager::run failed'
  - 'LLVM ERROR: Unsupported rounding mode for conversion.'
  - |
    Traceback (most recent call last):
      File "/opt/env/lib/python3.12/site-packages/triton/backends/nvidia/compiler.py", line 200, in make_llir
        pm.run(mod)
    IndexError: map::at
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.16.0
      INFO 06-10 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'enable_lora': True}
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/triton/compiler/compiler.py", line 50, in compile
      RuntimeError: PassManager::run failed
    says: 'VLLM_LORA_DISABLE_PDL'
near_misses:
  - 'IndexError: map::at'
  - 'RuntimeError: Failures have been detected in the health check'
