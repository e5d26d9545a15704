id: stall-graph-capture
title: Capturing the CUDA graphs has not finished
role: wait
category: kernel
rank: 40
match:
  observation: stall
  when: {work: graph-capture}
explanation: Each graph takes about a second. Capture runs every kernel and collective at a new batch size, and one that never returns holds up all the ranks.
details:
  - The bar stood at {bar}.
fixes:
  - summary: Exchange the experts' tokens through plain NCCL, which rules out DeepEP's and NVSHMEM's transport.
    when: {--all2all-backend: '~deepep|pplx|flashinfer|mori'}
    set: {--all2all-backend: allgather_reducescatter}
    caveat: It is slower across nodes.
  - summary: Keep RCCL from its low-latency protocol, which can deadlock between Radeon GPUs.
    when: {platform: rocm, tensor_parallel_size: '>1'}
    set: {NCCL_PROTO: Simple}
  - summary: Start without graphs. If the first request then hangs, the fault is in a kernel or between the GPUs.
    set: {--enforce-eager: true}
  - summary: Rule out vLLM's own all-reduce and peer-to-peer copies between the GPUs.
    when: {tensor_parallel_size: '>1'}
    unless: {platform: [xpu, hpu, ascend]}
    set: {--disable-custom-all-reduce: true, NCCL_P2P_DISABLE: 1}
  - summary: Keep attention out of the graphs, which costs less speed than having none.
    versions: '>=0.11.0'
    set: {--compilation-config: {cudagraph_mode: PIECEWISE}}
references:
  - https://github.com/vllm-project/vllm/issues/39010
  - https://github.com/vllm-project/vllm/issues/17167
examples:
  - log: |
      (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
      Capturing CUDA graphs (decode, FULL):  20%|##        | 7/35 [00:03<00:12,  2.10it/s]
      (EngineCore pid=2) INFO 10-01 08:02:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
      (EngineCore pid=2) INFO 10-01 08:04:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
    says: [7/35, --enforce-eager]
    never_says: [NCCL_PROTO]
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    Capturing CUDA graphs (decode, FULL):  20%|##        | 7/35 [00:03<00:12,  2.10it/s]
    (EngineCore pid=2) INFO 10-01 08:02:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
    (EngineCore pid=2) INFO 10-01 08:04:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
    (Worker pid=3) INFO 10-01 08:04:00 [gpu_model_runner.py:9] Graph capturing finished in 200 secs, took 0.50 GiB
