id: rocm-needs-pcie-atomics
title: An AMD GPU could not launch a kernel, as happens without PCIe atomics
category: hardware-support
refines: nccl-cuda-error
match:
  - message: 'HIP (?:error:|failure:?) .?the operation cannot be performed in the present state'
  - message: '[NR]CCL error.{0,200}unhandled (?:cuda|hip) error'
    stated_by: 'HIP failure:? .the operation cannot be performed in the present state'
explanation: Some ROCm kernels, RCCL's among them, call back to the host through PCIe atomic operations. A slot behind the chipset, and many virtual machines, do not pass those on.
fixes:
  - summary: Confirm that the driver reports PCIe atomics as missing.
    steps: sudo dmesg | grep -i 'atomic ops'
    basis: test
  - summary: Put each GPU in a slot that is wired to the CPU; in a virtual machine, attach it directly to a root port that offers atomics.
    basis: test
  - summary: Try an image of another ROCm release; not every build of RCCL needs them.
    unless: {world_size: 1}
    basis: test
references:
  - https://github.com/ROCm/legacy-rocm-build/issues/6520
  - https://github.com/ROCm/legacy-rocm-build/issues/2429
examples:
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/v1/worker/gpu_worker.py", line 50, in init_device
      RuntimeError: HIP error: the operation cannot be performed in the present state
    says: 'atomics'
  - |
    enqueue.cc:2061 NCCL WARN HIP failure 'the operation cannot be performed in the present state'
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/distributed/device_communicators/pynccl.py", line 50, in all_reduce
    RuntimeError: NCCL error: unhandled cuda error
near_misses:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/v1/worker/gpu_worker.py", line 50, in init_device
    RuntimeError: CUDA error: the operation cannot be performed in the present state
