id: gpu-illegal-instruction
title: A GPU kernel ran an instruction that the GPU refused
category: kernel
confidence: medium
refines: [cublas-error, cutlass-error]
match:
  message: 'an illegal instruction was encountered|cudaErrorIllegalInstruction|CUDA_ERROR_ILLEGAL_INSTRUCTION'
compute: synchronous_launches
explanation: If it fails at once every time, suspect a kernel that does not suit this GPU generation. If it comes after a while, suspect a kernel's bug or a faulty GPU. The traceback may show only where it was noticed.
fixes:
  - summary: Run without CUDA graphs and with synchronous launches, so that the traceback ends at the kernel at fault.
    changes_from: synchronous_launches
    caveat: This is slow. If it stops the crash, `--enforce-eager` alone may do as a workaround.
    basis: test
  - summary: See whether the faults are all on one GPU, which points to its hardware.
    unless: {gpu_vendor: amd}
    steps: sudo dmesg -T | grep -i xid
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/18045
  - https://github.com/vllm-project/vllm/issues/41815
examples:
  - 'RuntimeError: CUDA error: an illegal instruction was encountered'
near_misses:
  - 'Illegal instruction (core dumped)'
