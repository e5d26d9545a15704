id: sleep-with-expandable-segments
title: Sleep mode can't be used with expandable segments
category: configuration
confidence: high
match:
  message: 'Expandable segments are not compatible with memory pool'
explanation: Sleep mode needs its memory at fixed addresses. Training scripts and images often turn expandable segments on.
fixes:
  - summary: Turn expandable segments off.
    unless: {raised_by: vllm_ascend, platform: ascend}
    set: {PYTORCH_CUDA_ALLOC_CONF: 'expandable_segments:False'}
  - summary: Turn expandable segments off.
    when: {raised_by: vllm_ascend}
    set: {PYTORCH_NPU_ALLOC_CONF: 'expandable_segments:False'}
  - summary: Upgrade to vLLM 0.20.1 or later, which turns them off only where it must.
    unless: {raised_by: vllm_ascend, platform: ascend}
    upgrade_to: 0.20.1
references:
  - https://github.com/vllm-project/vllm/pull/14189
  - https://github.com/vllm-project/vllm/pull/40812
examples:
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/device_allocator/cumem.py", line 50, in __init__
      AssertionError: Expandable segments are not compatible with memory pool.
    says: 'PYTORCH_CUDA_ALLOC_CONF'
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm_ascend/device_allocator/camem.py", line 50, in __init__
      AssertionError: Expandable segments are not compatible with memory pool.
    says: 'PYTORCH_NPU_ALLOC_CONF'
    never_says: 'CUDA'
near_misses:
  - |
    ValueError: Expandable segments are not available on this platform
