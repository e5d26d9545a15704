id: nvshmem-init-failed
title: DeepEP could not set up RDMA between the GPUs
category: communication
refines: deepep-timeout
match:
  - line: 'non-zero status: \d+ .{0,60}(?:nvshmem setup connections failed|nvshmem_init\w* failed|building transport map failed)|NVSHMEM API called before NVSHMEM initialization'
  - message: 'DeepEPv2 (?:requires NCCL GIN|communicator properties query failed)'
explanation: Its kernels drive the network adapters from the GPU (IBGDA), which needs driver settings on the host, the RDMA devices in the container, and a working path between every pair of adapters.
fixes:
  - summary: Enable IBGDA on each host, with `tools/ep_kernels/configure_system_drivers.sh` from vLLM's source, and reboot.
    basis: test
  - summary: Check that the container has the RDMA devices and `IPC_LOCK`; on RoCE, name the adapters and their GID in `NVSHMEM_HCA_LIST` and `NVSHMEM_IB_GID_INDEX`.
    steps: ibv_devinfo
    basis: test
  - summary: Exchange the experts' tokens through NCCL instead.
    set: {--all2all-backend: allgather_reducescatter}
    caveat: It is slower at large scale.
references:
  - https://github.com/deepseek-ai/DeepEP/issues/128
  - https://github.com/deepseek-ai/DeepEP/issues/289
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/distributed/device_communicators/all2all.py
examples:
  - log: '/src/host/init/init.cu:1007: non-zero status: 7 nvshmem setup connections failed'
    says: 'IBGDA'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.35.0
      RuntimeError: DeepEPv2 requires NCCL GIN (GPU-Initiated Networking).
    says: '--all2all-backend allgather_reducescatter'
near_misses:
  - '/src/host/topo/topo.cpp:400: non-zero status: 3 optional transport skipped'
