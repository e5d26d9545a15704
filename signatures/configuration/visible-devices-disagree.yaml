id: visible-devices-disagree
title: The variables that select AMD GPUs disagree
category: configuration
confidence: high
match:
  message: 'Please use HIP_VISIBLE_DEVICES instead of (?P<runtime_variable>ROCR_VISIBLE_DEVICES)|Inconsistent GPU visibility env vars'
explanation: ROCm reads `ROCR_VISIBLE_DEVICES`, `HIP_VISIBLE_DEVICES` and `CUDA_VISIBLE_DEVICES`, and Slurm or Ray may have set one besides yours.
fixes:
  - summary: Unset `ROCR_VISIBLE_DEVICES`, and name the GPUs in `HIP_VISIBLE_DEVICES`.
    when: {runtime_variable: set}
    remove: ROCR_VISIBLE_DEVICES
  - summary: Name the GPUs in `HIP_VISIBLE_DEVICES` alone.
    unless: {runtime_variable: set}
    remove: CUDA_VISIBLE_DEVICES
references:
  - https://github.com/vllm-project/vllm/pull/46636
  - https://github.com/ray-project/ray/issues/53737
examples:
  - log: |
      RuntimeError: Please use HIP_VISIBLE_DEVICES instead of ROCR_VISIBLE_DEVICES
    says: 'Unset `ROCR_VISIBLE_DEVICES`'
  - log: |
      ValueError: Inconsistent GPU visibility env vars: HIP_VISIBLE_DEVICES='0' vs CUDA_VISIBLE_DEVICES='1'.
    says: '`HIP_VISIBLE_DEVICES` alone'
near_misses:
  - |
    ValueError: Please use HIP_VISIBLE_DEVICES with numbers
