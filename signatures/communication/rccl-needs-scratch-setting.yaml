id: rccl-needs-scratch-setting
title: RCCL refuses to start without `HSA_NO_SCRATCH_RECLAIM=1`
category: communication
confidence: high
refines: [nccl-system-error, nccl-invalid-usage, nccl-internal-error, nccl-cuda-error]
match:
  message: '[NR]CCL error'
  stated_by: 'HSA_NO_SCRATCH_RECLAIM=1 must be set'
explanation: With some ROCm runtimes and GPU firmware it would be much slower without. vLLM's images set the variable; an install by pip does not.
fixes:
  - summary: Set it, on every node and before Ray starts.
    set: {HSA_NO_SCRATCH_RECLAIM: 1}
references:
  - https://github.com/ROCm/rccl/pull/1867
  - https://github.com/vllm-project/vllm/pull/39111
examples:
  - log: |
      [FATAL ERROR]: HSA_NO_SCRATCH_RECLAIM=1 must be set to avoid performance degradation
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/distributed/device_communicators/pynccl.py", line 50, in __init__
      RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)
    says: 'HSA_NO_SCRATCH_RECLAIM=1'
near_misses:
  - |
    RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)
