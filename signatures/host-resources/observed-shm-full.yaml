id: observed-shm-full
title: Shared memory ran out
category: host-resources
fatal: true
refines: [observed-exit, observed-signal]
match:
  - observation: command-end
    when: {signal: SIGBUS, shm_was_full: true, shm_size: set}
  - observation: command-end
    when: {after_death: true, shm_was_full: true, shm_size: set}
    unless: {signal: [SIGKILL, SIGSEGV, SIGILL]}
    absent: 'died unexpectedly \(exit code: -(?:4|9|11|15)\)|Failed core proc\(s\): \{[^}]*: -(?:4|9|11|15)\b'
explanation: All {shm_size} of `/dev/shm` were in use. vLLM's processes talk through it, and one that touches a page for which there is no room dies of SIGBUS, without a message.
fixes:
  - summary: Enlarge `/dev/shm`, with `docker run --shm-size 16g` or `--ipc host`, or on Kubernetes an `emptyDir` there whose `medium` is `Memory`.
  - summary: See what fills it. Killed runs leave their segments behind.
    steps: 'df -h /dev/shm && ls -lhS /dev/shm'
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/deployment/k8s.md
examples:
  - observation: {kind: command-end, returncode: -7, shm_bytes: 67108864, shm_was_full: true}
    says: All 64 MiB
  - log: 'ERROR 10-01 08:00:00 [multiproc_executor.py:7] Worker proc VllmWorker-1 died unexpectedly, shutting down executor.'
    observation: {kind: command-end, returncode: 1, shm_bytes: 67108864, shm_was_full: true, after_death: true}
near_misses:
  - observation: {kind: command-end, returncode: -7, shm_bytes: 67108864}
  - observation: {kind: command-end, returncode: 2, shm_bytes: 67108864, shm_was_full: true}
