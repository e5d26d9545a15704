id: cuda-unknown-error
title: The CUDA driver failed without giving a reason
category: driver
match:
  message: 'CUDA error: unknown error|\bcudaErrorUnknown\b|\bCUDA_ERROR_UNKNOWN\b'
explanation: The GPU or its driver may have faulted, or been reset under the running process.
details:
  - text: Under WSL, a GPU that is short of memory can give this error too.
    when: {is_wsl: set}
fixes:
  - summary: Leave Windows more of the GPU, with a smaller model or a lower `--gpu-memory-utilization`.
    when: {is_wsl: set}
  - summary: Update the NVIDIA driver in Windows, and restart WSL with `wsl --shutdown`.
    when: {is_wsl: set}
  - summary: Look for a GPU fault in the host's kernel log.
    unless: {is_wsl: set}
    steps: sudo dmesg -T | grep -i xid
    basis: test
  - summary: Check whether CUDA works without vLLM, and reboot if it does not.
    steps: python -c 'import torch; print(torch.ones(1, device="cuda"))'
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/19077
  - https://github.com/liunian-Jay/MU-GOT/issues/7
examples:
  - log: 'RuntimeError: CUDA error: unknown error'
    says: xid
    never_says: WSL
  - log: |
      WARNING 10-01 08:00:00 [interface.py:456] Using 'pin_memory=False' as WSL is detected.
      torch.AcceleratorError: CUDA error: unknown error
    says: wsl --shutdown
    never_says: dmesg
near_misses:
  - 'RuntimeError: CUDA unknown error - this may be due to an incorrectly set up environment'
