id: stall-ascend-collective
title: The Ascend NPUs may be waiting for each other
role: wait
category: communication
confidence: low
last_resort: true
rank: 41
match:
  observation: stall
  when: {platform: ascend, tensor_parallel_size: '>1', work: [rendezvous, nccl-setup, first-pass, collective]}
explanation: The ranks connect through HCCL, and first use it in the trial run. A collective that can't work here waits for a long time without an error.
fixes:
  - summary: If HCCL_OP_EXPANSION_MODE is set, unset it. On the vector cores (`AIV`), collectives can deadlock with other kernels.
    unless: {work: rendezvous}
  - summary: Across nodes, give each its own address in HCCL_IF_IP, and name that network in HCCL_SOCKET_IFNAME and GLOO_SOCKET_IFNAME.
  - summary: Start without compilation and graphs.
    unless: {work: rendezvous}
    set: {--enforce-eager: true}
references:
  - https://github.com/vllm-project/vllm-ascend/issues/15035
examples:
  - log: |
      (EngineCore pid=2) INFO 10-01 08:00:00 [core.py:9] Initializing a V1 LLM engine (v0.24.0) with config: model='org/model', load_format=auto, tensor_parallel_size=2, kv_cache_dtype=auto, device_config=npu, seed=0
      (Worker pid=3) INFO 10-01 08:00:40 [model_runner.py:9] Model loading took 2.0 GiB memory and 9.0 seconds
      (EngineCore pid=2) INFO 10-01 08:02:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
      (EngineCore pid=2) INFO 10-01 08:04:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
    says: [HCCL_OP_EXPANSION_MODE]
    never_says: [NCCL_]
near_misses:
  - |
    (EngineCore pid=2) INFO 10-01 08:00:00 [core.py:9] Initializing a V1 LLM engine (v0.24.0) with config: model='org/model', load_format=auto, tensor_parallel_size=2, kv_cache_dtype=auto, device_config=cuda, seed=0
    (Worker pid=3) INFO 10-01 08:00:40 [model_runner.py:9] Model loading took 2.0 GiB memory and 9.0 seconds
    (EngineCore pid=2) INFO 10-01 08:02:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
    (EngineCore pid=2) INFO 10-01 08:04:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
