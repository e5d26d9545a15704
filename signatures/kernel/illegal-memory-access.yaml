id: illegal-memory-access
title: A GPU kernel touched memory that is not its own
category: kernel
confidence: high
refines: [cublas-error, cutlass-error, nccl-cuda-error, flashinfer-launch-failed]
match:
  - line: '^(?:CUDA|HIP) error: an illegal memory access'
  - message: '(?i)illegal memory access|cudaErrorIllegalAddress|CUDA_ERROR_ILLEGAL_ADDRESS'
  - line: 'Memory access fault by GPU node-\d+|aborting with error ?: HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION|Failed: Cuda error \S{1,200} .an illegal memory access'
collect:
  - 'seconds to (?P<slept>fall asleep)'
  - 'seconds to (?P<woke>wake up)'
compute: synchronous_launches
explanation: >-
  This is nearly always a bug in a kernel, for this model, batch shape or GPU. Kernels run asynchronously, so the
  traceback may show only where the error was noticed.
fixes:
  - summary: Let every request finish before `/sleep`, and send none until `/wake_up`; this engine was asleep, with its memory given back.
    when: {slept: set, woke: unset}
  - summary: Run without CUDA graphs and with synchronous launches, so that the traceback ends at the kernel at fault.
    changes_from: synchronous_launches
    caveat: This is slow. If it stops the crash, `--enforce-eager` alone may do as a workaround.
    basis: test
  - summary: Rule out multi-step scheduling.
    when: {--num-scheduler-steps: '>1'}
    set: {--num-scheduler-steps: 1}
    basis: test
  - summary: Rule out speculative decoding.
    when: {--speculative-config: set}
    remove: --speculative-config
    basis: test
  - summary: If it always strikes the same GPU, look for a hardware fault; Xid 13, 31 and 43 only echo the kernel's error.
    unless: {gpu_vendor: amd}
    steps: sudo dmesg -T | grep -i xid
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
  - https://github.com/vllm-project/vllm/issues/6776
  - https://github.com/vllm-project/vllm/issues/28714
examples:
  - log: 'torch.AcceleratorError: CUDA error: an illegal memory access was encountered'
    says: CUDA_LAUNCH_BLOCKING
  - log: 'RuntimeError: HIP error: an illegal memory access was encountered'
    says: AMD_SERIALIZE_KERNEL
    never_says: CUDA_LAUNCH_BLOCKING
  - 'Memory access fault by GPU node-3 (Agent handle: 0x1000) on address 0x7f0000. Reason: Unknown.'
  - 'RuntimeError: Triton Error [CUDA]: an illegal memory access was encountered'
  - log: ':0:rocdevice.cpp :2000: 77 us: Callback: Queue 0x7f00 aborting with error : HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION: code: 0x29'
    says: AMD_SERIALIZE_KERNEL
    never_says: Xid
  - 'CUDA error: an illegal memory access was encountered'
  - log: |
      INFO 06-10 10:00:01 [abstract.py:306] It took 3.1 seconds to fall asleep.
      RuntimeError: CUDA error: an illegal memory access was encountered
    says: 'this engine was asleep'
  - log: |
      INFO 06-10 10:00:01 [abstract.py:306] It took 3.1 seconds to fall asleep.
      INFO 06-10 10:00:09 [abstract.py:330] It took 1.1 seconds to wake up tags {'weights', 'kv_cache'}.
      RuntimeError: CUDA error: an illegal memory access was encountered
    never_says: 'asleep'
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.22.0
      INFO 06-10 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'tensor_parallel_size': 2}
      INFO 06-10 10:00:01 [cuda.py:1] Using FLASH_ATTN attention backend out of potential backends: []
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/v1/worker/gpu_model_runner.py", line 50, in execute_model
      torch.AcceleratorError: CUDA error: an illegal memory access was encountered
    says: 'Triton''s attention'
near_misses:
  - 'RuntimeError: CUDA error: an illegal instruction was encountered'
