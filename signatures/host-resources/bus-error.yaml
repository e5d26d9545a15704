id: bus-error
title: A bus error, most likely from a full `/dev/shm`
category: host-resources
match:
  message: '^(?:Fatal Python error: )?Bus error|^SIGBUS received|^Caught signal 7 \(Bus error'
explanation: The process touched mapped memory that has nothing behind it. Usually `/dev/shm` is too small; otherwise a mapped file, such as a checkpoint, was cut short or its file system went away.
fixes:
  - summary: 'Enlarge `/dev/shm`: `--ipc=host` or `--shm-size=16g` for `docker run`, or an `emptyDir` with `medium: Memory` on Kubernetes.'
    steps: df -h /dev/shm
  - summary: If it has room, copy the model to a local disk and check that its files are whole.
references:
  - https://github.com/vllm-project/vllm/pull/48879
  - https://github.com/vllm-project/vllm/issues/1771
examples:
  - 'Fatal Python error: Bus error'
  - Bus error (core dumped)
near_misses:
  - 'RuntimeError: PCIe Bus error counters could not be read'
