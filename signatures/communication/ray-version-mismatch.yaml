id: ray-version-mismatch
title: This process and the Ray cluster run different versions
category: communication
confidence: high
match:
  message: 'Version mismatch: The cluster was started with:(?: Ray: (?P<cluster_ray>\d[\w.]*) Python: (?P<cluster_python>[\d.]+) This .{1,80}? Ray: (?P<own_ray>\d[\w.]*) Python: (?P<own_python>[\d.]+))?'
explanation: Ray needs the same Ray and Python versions in every process of a cluster.
details:
  - The cluster has Ray {cluster_ray} on Python {cluster_python}; this process has Ray {own_ray} on Python {own_python}.
fixes:
  - summary: Start Ray on every node from the same environment or image as vLLM.
  - summary: If all the GPUs are on this machine, do without Ray.
    set: {--distributed-executor-backend: mp}
references:
  - https://github.com/gpustack/gpustack/issues/1640
examples:
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/ray/_private/utils.py", line 1500, in check_version_info
      RuntimeError: Version mismatch: The cluster was started with:
          Ray: 2.46.0
          Python: 3.12.3
      This process on node 10.0.0.5 was started with:
          Ray: 2.48.0
          Python: 3.12.3
    says: this process has Ray 2.48.0
near_misses:
  - 'RuntimeError: Version mismatch: this is the cffi package version 1.15'
