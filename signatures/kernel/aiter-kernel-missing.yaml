id: aiter-kernel-missing
title: AITER has no kernel for this layer's shape or this GPU
category: kernel
match:
  - message: 'device_gemm with the specified compilation parameters does not support this GEMM|Unsupported kernel config for (?P<experts>moe) heuristic'
  - line: 'get_heuristic_kernel(?P<attention>_mla)?: cannot get heuristic kernel'
  - message: '(?i)aiter (?P<attention>MLA) (?:only supports|requires).{0,80}heads'
  - message: '(?P<fp4>MXFP4) quantization is not supported on gfx\d+'
explanation: AMD's tuned kernels exist for a list of widths and head counts, and the tensor-parallel size decides which a GPU gets. vLLM's own ROCm kernels take any.
fixes:
  - summary: Turn off AITER's FP4 matrix kernel, which needs an MI350 or later.
    when: {fp4: set}
    set: {VLLM_ROCM_USE_AITER_FP4BMM: 0}
  - summary: Turn off AITER's MoE kernels.
    unless: {attention: set, fp4: set}
    set: {VLLM_ROCM_USE_AITER_MOE: 0}
  - summary: Turn off AITER's MLA kernels.
    when: {attention: set}
    set: {VLLM_ROCM_USE_AITER_MLA: 0}
  - summary: Choose a `--tensor-parallel-size` that leaves 16 attention heads on each GPU.
    when: {message: '~heads'}
  - summary: Turn AITER off.
    set: {VLLM_ROCM_USE_AITER: 0}
    caveat: Most models then run slower.
references:
  - https://github.com/vllm-project/vllm/issues/35637
  - https://github.com/vllm-project/vllm/issues/35641
  - https://github.com/vllm-project/vllm/issues/40008
  - https://github.com/vllm-project/vllm/issues/51232
  - https://github.com/vllm-project/vllm/issues/34641
examples:
  - log: 'RuntimeError: wrong! device_gemm with the specified compilation parameters does not support this GEMM problem'
    says: 'VLLM_ROCM_USE_AITER_MOE=0'
  - log: '[AITER] /src/asm_mla.cu:193 get_heuristic_kernel_mla: cannot get heuristic kernel! q_type:bf16 kv_type:fp8'
    says: 'VLLM_ROCM_USE_AITER_MLA=0'
    never_says: 'AITER_MOE'
  - log: 'AssertionError: Aiter MLA only supports 16 or 128 number of heads. Provided 8 number of heads.'
    says: '16 attention heads'
  - log: 'RuntimeError: MXFP4 quantization is not supported on gfx942'
    says: 'FP4BMM=0'
near_misses:
  - 'ValueError: Unsupported kernel config file'
