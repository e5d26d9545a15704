id: shared-memory-too-small
title: Shared memory in `/dev/shm` ran out
category: host-resources
confidence: high
refines: [disk-full, bus-error]
match:
  # Filling a mapped file beyond its file system's room gives this.
  - message: '\[Errno 14\] Bad address'
    raised_in: '(?P<offload>shared_offload_region)\.py'
  - message: 'Insufficient space in /dev/shm'
    frame: '(?P<offload>shared_offload_region)\.py'
  - message: 'Insufficient space in /dev/shm|Error while creating shared memory segment|failed to extend /dev/shm/'
  - message: 'No space left on device: ./(?:dev/shm|psm_)|unable to (?:write to|allocate shared memory\(shm\) for) file </torch_|insufficient shared memory \(shm\)'
  - message: 'NCCL error|ncclSystemError'
    stated_by: 'NCCL WARN Error:? (?:failed to extend /dev/shm/|while creating shared memory segment)'
  - message: 'No space left on device'
    frame: 'multiprocessing/(?:shared_memory|synchronize)\.py'
explanation: vLLM's workers and NCCL pass data through it, and a container gets only 64 MB unless told otherwise.
fixes:
  - summary: Make it larger than the KV offload region, which lives there, or offload less.
    when: {whole_message: '~(?i)offload'}
  - summary: Make `/dev/shm` larger than the KV offload region (`--shm-size`, or an `emptyDir`'s `sizeLimit`), or lower `cpu_bytes_to_use` or the offloading size.
    when: {offload: set}
    unless: {whole_message: '~(?i)offload'}
  - summary: With no vLLM running, delete the regions that crashed runs left; a pod keeps them over restarts.
    when: {offload: set}
    steps: rm -f /dev/shm/vllm_offload_*.mmap
  - summary: With Docker, add `--ipc=host` or `--shm-size=16g` to `docker run`, before the image's name.
  - summary: 'On Kubernetes, mount an `emptyDir` with `medium: Memory` at `/dev/shm`.'
  - summary: If it is large already, look for what fills it, such as files left by crashed runs.
    steps: df -h /dev/shm && ls -lhS /dev/shm
references:
  - https://github.com/vllm-project/vllm/issues/4383
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/distributed/device_communicators/shm_broadcast.py
  - https://github.com/vllm-project/vllm/issues/54002
examples:
  - 'RuntimeError: Insufficient space in /dev/shm for the ring buffer: 240 MiB required, 64 MiB free. Increase /dev/shm (e.g. --shm-size or --ipc=host).'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/torch/distributed/distributed_c10d.py", line 2000, in all_reduce
        work = group.allreduce([tensor], opts)
    torch.distributed.DistBackendError: NCCL error in: ProcessGroupNCCL.cpp:1700, unhandled system error (run with NCCL_DEBUG=INFO for details), NCCL version 2.21.5
    ncclSystemError: System call (e.g. socket, malloc) or external library call failed or device error.
    Last error:
    Error while creating shared memory segment /dev/shm/nccl-AbCdEf (size 7340032)
  - |
    node1:70:70 [0] misc/shmutils.cc:72 NCCL WARN Error: failed to extend /dev/shm/nccl-AbCdEf to 7340036 bytes
    RuntimeError: NCCL error: unhandled system error (run with NCCL_DEBUG=INFO for details)
  - 'RuntimeError: unable to write to file </torch_41_77_0>: No space left on device (28)'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/multiprocessing/synchronize.py", line 90, in __init__
    OSError: [Errno 28] No space left on device
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/v1/kv_offload/cpu/shared_offload_region.py", line 50, in __init__
      OSError: [Errno 14] Bad address
    says: 'vllm_offload_'
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/v1/kv_offload/cpu/shared_offload_region.py", line 50, in __init__
        File "/opt/venv/lib/python3.12/site-packages/vllm/distributed/device_communicators/shm_broadcast.py", line 50, in check_shm_free_space
      RuntimeError: Insufficient space in /dev/shm: 4096 MiB required, 64 MiB free.
    says: 'cpu_bytes_to_use'
near_misses:
  - 'triton.runtime.errors.OutOfResources: out of resource: shared memory, Required: 131072, Hardware limit: 101376.'
  - "OSError: [Errno 28] No space left on device: '/data/cache/model.safetensors'"
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/v1/engine/core.py", line 50, in step
    OSError: [Errno 14] Bad address
