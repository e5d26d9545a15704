id: xpu-device-lost
title: The Intel GPU's driver reset it, or ran out of resources
category: kernel
match:
  message: '_RESULT_ERROR_(?P<status>DEVICE_LOST|OUT_OF_RESOURCES)'
  not_message: '^oneCCL'
compute: more_headroom
explanation: The driver resets a GPU whose kernel faults or runs too long, and the process can't use it again.
details:
  - text: With several GPUs, the fault is most often in oneCCL's transfers between them.
    when: {status: DEVICE_LOST}
    unless: {world_size: 1}
  - text: This status usually stands for a lack of GPU memory.
    when: {status: OUT_OF_RESOURCES}
fixes:
  - summary: Leave more room outside the KV cache with `--gpu-memory-utilization {lower_utilization}`.
    when: {status: OUT_OF_RESOURCES}
    unless: {phase: [building-model, loading-weights, profiling]}
    lower: {--gpu-memory-utilization: '{lower_utilization}'}
  - summary: Lower `--max-num-batched-tokens`, or serve a smaller model.
    when: {status: OUT_OF_RESOURCES}
  - summary: Stop oneCCL from reusing memory handles, which can go stale.
    when: {status: DEVICE_LOST}
    unless: {world_size: 1, tensor_parallel_size: 1}
    set: {CCL_ZE_CACHE_OPEN_IPC_HANDLES: 0}
    caveat: It costs a few per cent of throughput.
    basis: test
  - summary: Look for an engine reset or a page fault in the host's kernel log, and use the driver that vLLM's XPU image names.
    steps: sudo dmesg -T | grep -iE '\bxe\b|i915'
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/41663
  - https://github.com/vllm-project/vllm/issues/50545
  - https://github.com/intel/llm-scaler/issues/424
examples:
  - log: 'RuntimeError: level_zero backend failed with error: 20 (UR_RESULT_ERROR_DEVICE_LOST)'
    says: 'CCL_ZE_CACHE_OPEN_IPC_HANDLES=0'
near_misses:
  - 'RuntimeError: oneCCL: ze_call.cpp:28 do_call: EXCEPTION: ze error at zeEventHostSynchronize, code: ZE_RESULT_ERROR_DEVICE_LOST'
