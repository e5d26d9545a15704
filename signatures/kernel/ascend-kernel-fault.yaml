id: ascend-kernel-fault
title: A kernel faulted on the Ascend NPU
category: kernel
refines: ascend-operator-failed
match:
  message: 'error code(?: is |: ?)5070(?:11|14|15|18|34|35|57)\b|exception of \w+ ai(?:core|vector) error'
explanation: An AI Core raised an exception or timed out, most often on an address out of range. Kernels run asynchronously, so the traceback shows only where it was noticed.
fixes:
  - summary: Run without graphs and with synchronous launches, so that the traceback ends at the operator at fault.
    set: {--enforce-eager: true, ASCEND_LAUNCH_BLOCKING: 1}
    caveat: This is slow. If it stops the crash, `--enforce-eager` alone may do as a workaround.
    basis: test
  - summary: Rule out speculative decoding.
    when: {--speculative-config: set}
    remove: --speculative-config
    basis: test
  - summary: Read the first error in CANN's log, which names the kernel.
    steps: grep -r ERROR ~/ascend/log | head
    basis: test
references:
  - https://github.com/vllm-project/vllm-ascend/issues/10700
examples:
  - log: 'RuntimeError: operator():op_api_common.h:192 NPU function error: call failed, error code is 507011'
    says: 'ASCEND_LAUNCH_BLOCKING=1'
    never_says: 'CUDA_LAUNCH'
near_misses:
  - 'RuntimeError: NPU function error: c10_npu::SetDevice(device_id_), error code is 507033'
