id: gpu-busy-or-unavailable
title: The GPU accepts no further process
category: driver
match:
  message: 'CUDA-capable devices?(?:\(s\))? (?:is/are|are) busy or unavailable|cudaErrorDevicesUnavailable'
explanation: It is in exclusive-process mode and another process has it, or it is in a failed state. On a virtual GPU, a missing licence does the same.
fixes:
  - summary: Look at the compute mode and at who uses the GPU, and stop that process. Your own script counts, if it used CUDA before starting vLLM.
    steps: nvidia-smi -q -d COMPUTE,PIDS
  - summary: If the mode is exclusive and the machine is yours, let processes share the GPU.
    steps: sudo nvidia-smi -c DEFAULT
  - summary: Otherwise look for a GPU fault in the kernel's log, and reboot.
    steps: sudo dmesg -T | grep -i xid
    basis: test
references:
  - https://github.com/pytorch/pytorch/issues/3871
  - https://github.com/hiyouga/LlamaFactory/issues/10240
examples:
  - 'torch.AcceleratorError: CUDA error: CUDA-capable device(s) is/are busy or unavailable'
near_misses:
  - 'OSError: The storage service is busy or unavailable'
