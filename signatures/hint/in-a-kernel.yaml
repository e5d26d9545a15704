id: in-a-kernel
title: A device kernel failed
role: hint
category: kernel
rank: 26
match:
  - message: '(?:CUDA|HIP|cuDNN|CUBLAS|cutlass|Cuda)[ _](?:[Ee]rror|failure|STATUS)|Segmentation fault|Segfault|SIGSEGV|double free|^Assertion `'
    not_message: 'NCCL (?:error|WARN)|stream is capturing|during capture'
  - message: '(?i)illegal memory|memory access|misaligned address|device-side assert|HSA_STATUS|UR_RESULT_ERROR|ACL stream|aicore|no suitable kernel|unable to find an engine'
    not_message: 'NCCL (?:error|WARN)'
  - exception: 'RuntimeError|AcceleratorError|AssertionError|InternalError|ValueError'
    raised_in: 'vllm/_\w*ops\.py|flash_\w+_interface\.py|/flashinfer/(?!jit/)|/xformers/|/deep_gemm/|/aiter/(?!jit/)|attention/ops/|/triton_kernels/|vllm/third_party/'
    not_message: 'Ninja'
details:
  - text: A device reports such a fault at some later call, so the code shown may not have caused it.
    when: {message: '~(?i)illegal memory|misaligned|device-side|launch failure', raised_by: set}
    unless: {CUDA_LAUNCH_BLOCKING: set}
fixes:
  - summary: Run without CUDA graphs and with synchronous launches, so that the traceback names the kernel at fault.
    when: {message: '~(?i)illegal|misaligned|device-side|launch failure|Memory access fault|EXECUTION_FAILED'}
    unless: {platform: [cpu, tpu, neuron, hpu, xpu, ascend, rocm]}
    set: {--enforce-eager: true, CUDA_LAUNCH_BLOCKING: '1'}
  - summary: Run without graphs and with synchronous launches, so that the traceback names the kernel at fault.
    when: {message: '~(?i)illegal|launch failure|Memory access fault|HSA_STATUS', platform: rocm}
    set: {--enforce-eager: true, AMD_SERIALIZE_KERNEL: '3'}
  - summary: Run without graphs and with synchronous launches, so that the traceback names the operator at fault.
    when: {platform: ascend}
    set: {--enforce-eager: true, ASCEND_LAUNCH_BLOCKING: '1'}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
examples:
  - log: |
      RuntimeError: CUDA error: an odd thing happened
    never_says: --enforce-eager
  - log: |
      RuntimeError: the flux kernel made an illegal memory read
    says: CUDA_LAUNCH_BLOCKING
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/_custom_ops.py", line 9, in flux
    RuntimeError: an odd thing happened
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/flux.py", line 9, in run
      RuntimeError: the flux kernel made an illegal memory read
    says: "some later call"
near_misses:
  - |
    RuntimeError: NCCL error: CUDA error in a peer
