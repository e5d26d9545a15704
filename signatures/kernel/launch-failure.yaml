id: launch-failure
title: A GPU kernel died while it ran
category: kernel
confidence: medium
refines: [cublas-error, cutlass-error]
match:
  message: 'unspecified launch failure|cudaErrorLaunchFailure|CUDA_ERROR_LAUNCH_FAILED'
collect: '(?P<sm120_guard>This kernel only supports sm120)'
compute: synchronous_launches
explanation: The driver gives no reason. It is either a faulty GPU or a bug in a kernel; the system's log tells which.
fixes:
  - summary: Upgrade to vLLM 0.22.0 or later, whose FP8 kernels for RTX Blackwell also run on DGX Spark.
    when: {sm120_guard: set}
    upgrade_to: 0.22.0
  - summary: Run without CUDA graphs and with synchronous launches, so that the traceback ends at the kernel at fault.
    changes_from: synchronous_launches
    caveat: This is slow, so use it only to find the fault.
    basis: test
  - summary: Look for an Xid. Codes such as 48, 74, 79 and 119 blame the GPU or its link; 13, 31 and 43 usually blame a kernel.
    unless: {gpu_vendor: amd}
    steps: sudo dmesg -T | grep -i xid
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/13676
  - https://github.com/eugr/spark-vllm-docker/issues/143
examples:
  - 'RuntimeError: CUDA error: unspecified launch failure'
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.18.0
      This kernel only supports sm120.
      RuntimeError: CUDA error: unspecified launch failure
    says: '0.22.0'
near_misses:
  - 'RuntimeError: CUDA error: too many resources requested for launch'
