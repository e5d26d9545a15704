id: triton-shared-memory-exceeded
title: A Triton kernel needs more shared memory than this GPU has
category: compilation
confidence: high
refines: torch-compile-failed
match:
  - line: 'OutOfResources: out of resource: shared memory, Required: (?P<required>\d+), Hardware limit: (?P<limit>\d+)'
    absent: 'Ignoring this choice'
  - message: 'out of resource: shared memory, Required: (?P<required>\d+), Hardware limit: (?P<limit>\d+)'
    # The autotuner reports each candidate that does not fit, and takes another.
    absent: 'Ignoring this choice'
  - exception: 'OutOfResources'
    message: 'out of resource: shared memory, Required: (?P<required>\d+), Hardware limit: (?P<limit>\d+)'
    frame: 'vllm/'
explanation: >-
  Its tiles take {required} bytes of on-chip memory, and this GPU allows {limit}. That is not the GPU's main
  memory or `/dev/shm`, so memory options do not help.
fixes:
  - summary: Use 16-bit values, which halves the tiles.
    when: {dtype: [float32, float]}
    set: {--dtype: float16}
    caveat: Some models, such as Gemma 2 and 3, overflow in float16.
  - summary: If the traceback is in attention, try a backend with other tile sizes.
    set: {--attention-backend: FLEX_ATTENTION}
    unless: {attention_backend: '~(?i)flex'}
    caveat: It is slower, and does not serve MLA models.
    basis: test
  - summary: If it is in `fused_moe`, tune the kernel for this GPU with `benchmarks/kernels/benchmark_moe.py`, or use a checkpoint in another quantization.
  - summary: Use a GPU with more shared memory, such as an A100 or H100.
references:
  - https://github.com/vllm-project/vllm/issues/36802
  - https://github.com/vllm-project/vllm/issues/12498
examples:
  - log: 'triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 98304, Hardware limit: 65536. Reducing block sizes or `num_stages` may help.'
    says: 98304 bytes
  - |
    E0304 10:00:00.100000 41 torch/_inductor/select_algorithm.py:2000] Ignoring this choice.
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/layers/fused_moe/fused_moe.py", line 90, in invoke_fused_moe_kernel
    triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 98304, Hardware limit: 65536.
  - 'RuntimeError: No valid triton configs. out of resource: shared memory, Required: 131072, Hardware limit: 101376.'
near_misses:
  - |
    E0304 10:00:00.100000 41 torch/_inductor/select_algorithm.py:2000] Runtime error during autotuning:
    E0304 10:00:00.100000 41 torch/_inductor/select_algorithm.py:2000] No valid triton configs. OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.
    E0304 10:00:00.100000 41 torch/_inductor/select_algorithm.py:2000] Ignoring this choice.
  - 'RuntimeError: unable to open shared memory object </torch_41_77> in read-write mode'
