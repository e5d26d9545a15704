id: metrics-folder-unusable
title: The folder for the metrics' files can't be used
category: host-resources
refines: permission-denied
match:
  - message: 'env PROMETHEUS_MULTIPROC_DIR is not set or not a directory'
  - raised_in: 'prometheus_client/(?:mmap_dict|multiprocess)\.py'
    not_message: 'No space left|Too many open files'
explanation: The processes keep their metrics in mapped files under `PROMETHEUS_MULTIPROC_DIR`, by default a temporary folder. It must exist, stay, be writable and lie on a local file system.
fixes:
  - summary: Give each start a new, local folder for them.
    steps: export PROMETHEUS_MULTIPROC_DIR="$(mktemp -d -p /dev/shm)"
references:
  - https://github.com/vllm-project/vllm/issues/49983
examples:
  - |
    ValueError: env PROMETHEUS_MULTIPROC_DIR is not set or not a directory
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/prometheus_client/mmap_dict.py", line 50, in __init__
    FileNotFoundError: [Errno 2] No such file or directory: '/tmp/metrics/counter_7.db'
near_misses:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/prometheus_client/mmap_dict.py", line 50, in __init__
    OSError: [Errno 28] No space left on device
