id: stall-first-pass
title: The model's trial run has not finished
role: wait
category: kernel
confidence: low
last_resort: true
rank: 80
match:
  observation: stall
  phase: [profiling, allocating-kv-cache, capturing-graphs, warming-up]
explanation: The weights are loaded, and vLLM runs the model on made-up input. This is the first use of each kernel and collective, so some are built now, and one that can't work here may never return.
fixes:
  - summary: Sample without FlashInfer.
    when: {message: '~sampling_from|flashinfer_sample'}
    set: {VLLM_USE_FLASHINFER_SAMPLER: 0}
  - summary: Exchange the experts' tokens through plain NCCL, which rules out DeepEP's and NVSHMEM's transport.
    when: {--all2all-backend: '~deepep|pplx|flashinfer|mori'}
    set: {--all2all-backend: allgather_reducescatter}
    caveat: It is slower across nodes.
  - summary: Keep RCCL from its low-latency protocol and from peer-to-peer copies, which can deadlock between Radeon GPUs.
    when: {platform: rocm, tensor_parallel_size: '>1'}
    set: {NCCL_PROTO: Simple, NCCL_P2P_DISABLE: 1}
  - summary: Rule out vLLM's own all-reduce and peer-to-peer copies between the GPUs.
    when: {tensor_parallel_size: '>1'}
    unless: {platform: [cpu, tpu]}
    set: {--disable-custom-all-reduce: true, NCCL_P2P_DISABLE: 1}
  - summary: Start without compilation and graphs.
    unless: {platform: tpu}
    set: {--enforce-eager: true}
  - summary: While it waits, see what each process is doing. A busy compiler means that it is only slow.
    unless: {has_stacks: true}
    steps: vllm-triage inspect
references:
  - https://github.com/vllm-project/vllm/issues/27313
examples:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (Worker pid=3) INFO 10-01 08:00:40 [gpu_model_runner.py:9] Model loading took 2.0 GiB memory and 9.0 seconds
    (EngineCore pid=2) INFO 10-01 08:02:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
    (EngineCore pid=2) INFO 10-01 08:04:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (Worker pid=3) INFO 10-01 08:00:40 [gpu_model_runner.py:9] Model loading took 2.0 GiB memory and 9.0 seconds
    (EngineCore pid=2) INFO 10-01 08:02:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
    (EngineCore pid=2) INFO 10-01 08:04:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
    (APIServer pid=1) INFO:     Application startup complete.
