id: rocm-queue-aborted
title: ROCm aborted a kernel that hung or raised an exception
category: kernel
fatal: true
match:
  - line: '(?P<hang>HW Exception by GPU node)-\d+'
  - line: 'aborting with error ?: HSA_STATUS_ERROR_(?P<status>EXCEPTION|ILLEGAL_INSTRUCTION|OUT_OF_RESOURCES|INVALID_ISA)'
explanation: The runtime ends the whole process when one of its queues fails, so no Python traceback follows.
details:
  - text: A hang is most often the driver or its firmware, above all on Radeon and Ryzen AI GPUs.
    when: {hang: set}
  - text: This status usually means that the GPU had no memory left for a kernel's scratch space.
    when: {status: OUT_OF_RESOURCES}
  - text: A failed check inside a kernel, such as an index out of range, gives this status.
    when: {status: EXCEPTION}
fixes:
  - summary: Leave more GPU memory free.
    when: {status: OUT_OF_RESOURCES}
    lower: {--gpu-memory-utilization: 0.85}
  - summary: Run without CUDA graphs and with synchronous launches, so that the last output is from the kernel at fault.
    set: {--enforce-eager: true, AMD_SERIALIZE_KERNEL: '3'}
    caveat: This is slow. If it stops the crash, `--enforce-eager` alone may do as a workaround.
    basis: test
  - summary: Read what the driver logged, and bring the kernel and the GPU's firmware to versions that your ROCm supports.
    when: {hang: set}
    steps: sudo dmesg -T | grep -i amdgpu
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/20007
  - https://github.com/ROCm/legacy-rocm-build/issues/5724
  - https://github.com/ROCm/legacy-rocm-build/issues/4021
examples:
  - log: 'HW Exception by GPU node-1 (Agent handle: 0x1000) reason :GPU Hang'
    says: 'firmware'
  - log: ':0:rocdevice.cpp :3020: 77 us: Callback: Queue 0x7f00 aborting with error : HSA_STATUS_ERROR_OUT_OF_RESOURCES: code: 0x1008'
    says: '--gpu-memory-utilization 0.85'
near_misses:
  - ':0:rocdevice.cpp :3020: 77 us: Callback: Queue 0x7f00 aborting with error : HSA_STATUS_ERROR_MEMORY_APERTURE_VIOLATION: code: 0x29'
