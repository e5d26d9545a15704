id: stall-all-to-all
title: The exchange of tokens between the experts does not finish
role: wait
category: communication
rank: 35
match:
  observation: stall
  when: {work: all-to-all}
explanation: Every rank must enter this exchange, and its library has a transport of its own, which across nodes needs RDMA straight from the GPU. A rank is missing, or that transport carries nothing.
fixes:
  - summary: Exchange the tokens through plain NCCL. If that works, the library's transport is at fault.
    set: {--all2all-backend: allgather_reducescatter}
    caveat: It is slower across nodes.
  - summary: Across nodes, check that the driver has IBGDA or GDRCopy, and name the network that joins them in NVSHMEM_BOOTSTRAP_UID_SOCK_IFNAME.
    unless: {platform: rocm}
  - summary: Triage the logs of all nodes together (`vllm-triage node0.log node1.log`), as a rank may have failed on its own.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/tools/ep_kernels/README.md
examples:
  - log: |
      Process 7: VLLM::Worker
      Thread 7 (active): "MainThread"
          __init__ (deep_ep/buffer.py:100)
          load_model (vllm/v1/worker/gpu_worker.py:200)
    says: [allgather_reducescatter]
near_misses:
  - |
    Process 7: VLLM::Worker
    Thread 7 (active): "MainThread"
        all_reduce (torch/distributed/distributed_c10d.py:100)
        load_model (vllm/v1/worker/gpu_worker.py:200)
