id: disk-full
title: A disk is full, or its quota is used up
category: host-resources
confidence: high
match:
  message: '(?:No space left on device|Disk quota exceeded)(?:: [''"](?P<path>/[^''"]{1,300}))?'
  not_message: 'inotify|/dev/shm'
explanation: vLLM writes downloaded weights and compiled kernels under `~/.cache`, and builds in the temporary folder.
details:
  - text: This is a quota, so `df` may still show free space.
    when: {message: '~quota'}
fixes:
  - summary: Point `HF_HOME` at a file system with room for the weights.
    when: {phase: loading-weights}
    unless: {path: '~vllm|triton|inductor|flashinfer|^/tmp'}
  - summary: Move the caches to a file system with room, by setting `VLLM_CACHE_ROOT`, `TRITON_CACHE_DIR`, `HF_HOME` and `TMPDIR`.
    unless: {phase: [installing, loading-weights]}
  - summary: Point `TMPDIR` and `PIP_CACHE_DIR` at a file system with room.
    when: {phase: installing}
  - summary: See what takes the space, and delete what you don't need; compile caches are rebuilt on demand.
    steps: df -h ~ /tmp && du -sh ~/.cache/*
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/envs.py
examples:
  - "OSError: [Errno 28] No space left on device: '/home/me/.cache/vllm/torch_compile_cache/ab12'"
  - log: 'RuntimeError: Data processing error: IO Error: Disk quota exceeded (os error 122)'
    says: quota
near_misses:
  - "OSError: [Errno 28] No space left on device: '/dev/shm/psm_0a1b'"
  - 'OSError: inotify watch limit reached: No space left on device'
