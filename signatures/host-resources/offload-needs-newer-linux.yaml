id: offload-needs-newer-linux
title: The host's kernel lacks a call that KV offloading makes
category: host-resources
match:
  message: '\[Errno 22\] Invalid argument'
  raised_in: 'shared_offload_region\.py'
  statement: 'madvise'
explanation: vLLM fills its offload region with `MADV_POPULATE_WRITE`, which came with Linux 5.14. RHEL 8, for one, has 4.18, and a container runs on its host's kernel.
fixes:
  - summary: Upgrade to vLLM 0.28.0 or later, which fills the region another way on older kernels.
    upgrade_to: 0.28.0
  - summary: Run on a host with Linux 5.14 or later.
    steps: uname -r
references:
  - https://github.com/vllm-project/vllm/issues/44888
  - https://github.com/vllm-project/vllm/pull/51116
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.27.0
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/kv_offload/cpu/shared_offload_region.py", line 90, in __init__
          self.mmap_obj.madvise(
      OSError: [Errno 22] Invalid argument
    says: [0.28.0, Linux 5.14]
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/kv_offload/cpu/shared_offload_region.py", line 90, in __init__
        os.ftruncate(self.fd, self.total_size_bytes)
    OSError: [Errno 22] Invalid argument
