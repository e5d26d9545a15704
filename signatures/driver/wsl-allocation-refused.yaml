id: wsl-allocation-refused
title: The driver could not map GPU memory, as happens under WSL
category: driver
match:
  message: 'CUDA (?:driver )?error: device not ready'
explanation: Under WSL, this is how a failed mapping of GPU memory shows, even with some free. PyTorch's expandable segments bring it on, as does a nearly full GPU or a reset after a long kernel.
details:
  - text: This log shows no sign of WSL. Elsewhere, expandable segments and a reset GPU give this error too.
    unless: {is_wsl: set}
compute: more_headroom
fixes:
  - summary: Turn expandable segments off.
    set: {PYTORCH_CUDA_ALLOC_CONF: 'expandable_segments:False'}
    basis: test
  - summary: Leave more of the GPU free, with `--gpu-memory-utilization {lower_utilization}`.
    unless: {phase: [building-model, loading-weights, profiling]}
    lower: {--gpu-memory-utilization: '{lower_utilization}'}
  - summary: Under WSL, look for `dxgkio_make_resident` in the kernel's log, which confirms it.
    steps: dmesg | grep dxg
    basis: test
references:
  - https://github.com/microsoft/WSL/issues/41176
  - https://github.com/noonghunna/club-3090/pull/84
examples:
  - log: 'RuntimeError: CUDA driver error: device not ready'
    says: 'expandable_segments:False'
near_misses:
  - 'OSError: The block device is not ready: device not ready'
