id: stall-ray-start
title: Ray has not started vLLM's workers
role: wait
category: communication
rank: 40
match:
  observation: stall
  when: {work: ray-start}
explanation: vLLM has turned to Ray, and no worker has reported since.
fixes:
  - summary: Check that every node is alive and has free GPUs and CPUs, and that VLLM_HOST_IP on each is the address that Ray lists for it.
    steps: [ray status, ray list nodes]
  - summary: If all the GPUs are in this machine, do without Ray.
    set: {--distributed-executor-backend: mp}
references:
  - https://docs.vllm.ai/en/latest/serving/distributed_troubleshooting/
examples:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    2026-10-01 08:00:10,100 INFO worker.py:1800 -- Connecting to existing Ray cluster at address: 192.0.2.4:6379...
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    2026-10-01 08:00:10,100 INFO worker.py:1800 -- Connected to Ray cluster.
    (Worker pid=3) INFO 10-01 08:00:40 [gpu_model_runner.py:9] Model loading took 2.0 GiB memory and 9.0 seconds
