id: stall-xpu-collective
title: The Intel GPUs may be waiting for each other
role: wait
category: communication
confidence: low
last_resort: true
rank: 41
match:
  observation: stall
  when: {platform: xpu, tensor_parallel_size: '>1', work: [rendezvous, nccl-setup, first-pass, collective]}
explanation: Each worker makes a first all-reduce through oneCCL as soon as the ranks have met, and the trial run makes many. Between cards that share only PCIe, these can hang without an error.
fixes:
  - summary: Keep oneCCL from peer-to-peer copies, and from reusing handles to another card's memory.
    set: {CCL_TOPO_P2P_ACCESS: 0, CCL_ZE_CACHE_OPEN_IPC_HANDLES: 0}
    caveat: Traffic between the cards is then slower.
  - summary: Look for a reset or a page fault of the GPU. If there is one, use the kernel, firmware and oneCCL that the image was made for.
    steps: sudo dmesg -T | grep -iE 'xe |i915'
  - summary: Across nodes, give each its own reachable address in VLLM_HOST_IP, and name that network in GLOO_SOCKET_IFNAME.
references:
  - https://github.com/vllm-project/vllm/issues/50545
  - https://github.com/vllm-project/vllm/issues/41663
examples:
  - log: |
      (EngineCore pid=2) INFO 10-01 08:00:00 [core.py:9] Initializing a V1 LLM engine (v0.24.0) with config: model='org/model', load_format=auto, tensor_parallel_size=2, kv_cache_dtype=auto, device_config=xpu, seed=0
      (Worker pid=3) INFO 10-01 08:00:40 [model_runner.py:9] Model loading took 2.0 GiB memory and 9.0 seconds
      (EngineCore pid=2) INFO 10-01 08:02:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
      (EngineCore pid=2) INFO 10-01 08:04:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
    says: [CCL_TOPO_P2P_ACCESS]
    never_says: [NCCL_]
near_misses:
  - |
    (EngineCore pid=2) INFO 10-01 08:00:00 [core.py:9] Initializing a V1 LLM engine (v0.24.0) with config: model='org/model', load_format=auto, tensor_parallel_size=1, kv_cache_dtype=auto, device_config=xpu, seed=0
    (Worker pid=3) INFO 10-01 08:00:40 [model_runner.py:9] Model loading took 2.0 GiB memory and 9.0 seconds
    (EngineCore pid=2) INFO 10-01 08:02:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
    (EngineCore pid=2) INFO 10-01 08:04:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
