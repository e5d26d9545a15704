id: stall-ray-placement
title: Ray has not granted the GPUs that vLLM asked for
role: wait
category: parallelism
rank: 20
match:
  - observation: stall
    line: 'Waiting for creating a placement group of specs for (?P<seconds>\d+) seconds'
  - observation: stall
    frame: ':_wait_until_pg_ready'
collect:
  - 'parallel size \((?P<wanted>\d+)\) exceeds available GPUs \((?P<free>\d+)\)'
explanation: vLLM asks Ray for one GPU for each worker, with the first on its own node, and waits for up to 30 minutes. The cluster has too few free GPUs, or knows this node by another address.
details:
  - Ray sees {free} of the {wanted} that are needed.
fixes:
  - summary: Compare the free GPUs in `ray status` with tensor × pipeline parallel size. Join the missing nodes, free GPUs that an earlier job holds, or restart a node that miscounts its own with `ray start --num-gpus N`.
    steps: [ray status, ray list nodes]
  - summary: Set VLLM_HOST_IP on each node to the address that Ray lists for it, before `ray start`.
  - summary: If all the GPUs are in this machine, do without Ray.
    set: {--distributed-executor-backend: mp}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/executor/ray_utils.py
examples:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (EngineCore pid=2) INFO 10-01 08:00:20 [ray_utils.py:9] Waiting for creating a placement group of specs for 10 seconds.
    (EngineCore pid=2) INFO 10-01 08:01:20 [ray_utils.py:9] Waiting for creating a placement group of specs for 70 seconds.
  - |
    Process 7: VLLM::EngineCore
    Thread 7 (idle): "MainThread"
        wait (ray/_private/worker.py:3000)
        _wait_until_pg_ready (vllm/v1/executor/ray_utils.py:200)
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (EngineCore pid=2) INFO 10-01 08:00:20 [ray_utils.py:9] Waiting for creating a placement group of specs for 10 seconds.
    (Worker pid=3) INFO 10-01 08:00:40 [gpu_model_runner.py:9] Model loading took 2.0 GiB memory and 9.0 seconds
