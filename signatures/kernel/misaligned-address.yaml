id: misaligned-address
title: A GPU kernel used a misaligned address
category: kernel
confidence: high
refines: [cublas-error, cutlass-error]
match:
  message: '(?:CUDA|HIP|Cuda)\]?(?: driver)?(?: [Ee]rror| failure)?:? .?misaligned address|cudaErrorMisalignedAddress|CUDA_ERROR_MISALIGNED_ADDRESS'
compute: synchronous_launches
explanation: A kernel was given, or computed, a pointer without the alignment that it needs. That is nearly always a bug, and the traceback may show only where it was noticed.
fixes:
  - summary: Run without CUDA graphs and with synchronous launches, so that the traceback ends at the kernel at fault.
    changes_from: synchronous_launches
    caveat: This is slow. If it stops the crash, `--enforce-eager` alone may do as a workaround.
    basis: test
  - summary: Rule out speculative decoding.
    when: {--speculative-config: set}
    remove: --speculative-config
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/41257
  - https://github.com/vllm-project/vllm/issues/50934
examples:
  - 'RuntimeError: CUDA error: misaligned address'
  - 'RuntimeError: Triton Error [CUDA]: misaligned address'
near_misses:
  - 'RuntimeError: CUDA error: invalid address space'
