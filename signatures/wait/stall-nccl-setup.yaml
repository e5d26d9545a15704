id: stall-nccl-setup
title: The GPUs have not finished connecting to each other
role: wait
category: communication
rank: 40
match:
  observation: stall
  when: {work: nccl-setup}
  unless: {platform: [cpu, tpu, xpu, hpu, ascend, neuron], phase: serving}
explanation: This step takes seconds. It ends with a first all-reduce, which hangs without an error where peer-to-peer copies between GPUs are lost, or where nodes pick networks that don't connect.
guesses:
  - text: IOMMU or PCIe ACS redirects peer-to-peer traffic. The GPUs then sit at 100% with little memory in use.
    unless: {--nnodes: '>1'}
fixes:
  - summary: Do without symmetric memory, whose set-up is where the stack stands.
    when: {message: '~symmetric memory'}
    set: {VLLM_ALLREDUCE_USE_SYMM_MEM: 0}
  - summary: Keep the GPUs from using peer-to-peer copies. If that starts it, the lasting cure is to turn off IOMMU (or boot with `iommu=pt`) and ACS.
    set: {NCCL_P2P_DISABLE: 1, --disable-custom-all-reduce: true}
    caveat: Traffic between GPUs then goes through host memory, which is slower.
  - summary: Across nodes, set NCCL_SOCKET_IFNAME and GLOO_SOCKET_IFNAME to the network that joins them, and rule out InfiniBand with NCCL_IB_DISABLE=1. On NVSwitch machines, try NCCL_NVLS_ENABLE=0 and NCCL_CUMEM_ENABLE=0.
  - summary: Do without symmetric memory, whose set-up can hang on NVLink machines where only some GPUs are visible.
    unless: {platform: rocm, message: '~symmetric memory'}
    versions: '>=0.11.0'
    set: {VLLM_ALLREDUCE_USE_SYMM_MEM: 0}
  - summary: Have NCCL print the transport that it chose and the step that it waits in.
    set: {NCCL_DEBUG: INFO}
references:
  - https://github.com/vllm-project/vllm/issues/9920
  - https://github.com/vllm-project/vllm/issues/38550
  - https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting.html
examples:
  - log: |
      (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
      (Worker pid=3) INFO 10-01 08:00:10 [pynccl.py:9] vLLM is using nccl==2.27.3
    says: [NCCL_P2P_DISABLE]
  - log: |
      Process 7: VLLM::Worker
      Thread 7 (idle): "MainThread"
          rendezvous (torch/distributed/_symmetric_memory/__init__.py:1700)
          init_device (vllm/v1/worker/gpu_worker.py:200)
    says: [where the stack stands]
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (Worker pid=3) INFO 10-01 08:00:10 [pynccl.py:9] vLLM is using nccl==2.27.3
    (Worker pid=3) INFO 10-01 08:00:40 [gpu_model_runner.py:9] Model loading took 2.0 GiB memory and 9.0 seconds
