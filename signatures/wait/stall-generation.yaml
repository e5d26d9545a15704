id: stall-generation
title: Requests are running, but no tokens come
role: wait
category: kernel
confidence: low
last_resort: true
rank: 60
match:
  - observation: stall
    line: 'prompt throughput: 0\.0 tokens/s, Avg generation throughput: 0\.0 tokens/s, Running: (?P<running>[1-9]\d*) reqs'
  - observation: stall
    phase: [ready, serving]
    line: 'No available shared memory broadcast block found in (?P<seconds>\d+) seconds'
  - observation: stall
    line: '\[Watchdog\]Dumped stack to \S+ due to feed timeout'
    phase: [ready, serving]
  - observation: stall
    phase: [ready, serving]
    unless: {message: '~Avg generation throughput'}
collect:
  - "(?P<connector>Creating v1 connector with name|'kv_transfer_config': |'kv_offloading_size': )"
explanation: A step of the model does not return, and every request waits behind it. `/health` only checks that the processes live, so it goes on answering 200.
details:
  - text: Only a restart clears it. Before that, `vllm-triage inspect` shows where each process is.
    unless: {has_stacks: true}
guesses:
  - A GPU kernel, or a collective between GPUs, never ends.
  - The step is only slow, such as a first request that builds kernels, or a very long prompt.
fixes:
  - summary: See whether {stuck} is stopped (state T), since the stack of a stopped worker looks idle. If it is, `kill -CONT` lets it go on.
    when: {message: '~has not joined its peers', state: unset}
    steps: ps -o pid,stat,wchan,cmd -p {stuck_pid}
  - summary: Rule out speculative decoding's overlap with scheduling. If it still hangs, run without `--speculative-config`. Only a restart clears the hang itself.
    when: {uses_speculation: true}
    versions: '>=0.13.0'
    set: {--async-scheduling: false}
  - summary: Exchange the experts' tokens through plain NCCL, which rules out DeepEP's and NVSHMEM's transport.
    when: {--all2all-backend: '~deepep|pplx|flashinfer|mori'}
    set: {--all2all-backend: allgather_reducescatter}
    caveat: It is slower across nodes.
  - summary: Keep RCCL from its low-latency protocol and from peer-to-peer copies, which can deadlock between Radeon GPUs.
    when: {platform: rocm, tensor_parallel_size: '>1'}
    set: {NCCL_PROTO: Simple, NCCL_P2P_DISABLE: 1}
  - summary: Keep oneCCL from reusing handles to another card's memory, which go stale.
    when: {platform: xpu, tensor_parallel_size: '>1'}
    set: {CCL_ZE_CACHE_OPEN_IPC_HANDLES: 0}
  - summary: Run without the KV connector, to see whether it is at fault.
    when: {connector: set}
    remove: [--kv-transfer-config, --kv-offloading-size, --kv-offloading-backend]
  - summary: Restart, and rule out CUDA graphs and vLLM's own all-reduce.
    when: {tensor_parallel_size: '>1'}
    unless: {platform: [cpu, tpu]}
    set: {--enforce-eager: true, --disable-custom-all-reduce: true}
  - summary: Restart, and rule out CUDA graphs.
    unless: {platform: [cpu, tpu], tensor_parallel_size: '>1'}
    set: {--enforce-eager: true}
  - summary: Rule out the overlap of scheduling with the model's steps.
    unless: {uses_speculation: true, uses_async_scheduling: false}
    versions: '>=0.14.0'
    set: {--async-scheduling: false}
  - summary: While it hangs, see where each process is (it uses py-spy), and whether a device has a fault. Only a restart clears it.
    unless: {has_stacks: true}
    steps: [vllm-triage inspect, sudo dmesg -T | grep -i xid]
references:
  - https://github.com/vllm-project/vllm/issues/41663
  - https://github.com/vllm-project/vllm/issues/40926
examples:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (APIServer pid=1) INFO:     Application startup complete.
    INFO 10-01 08:05:00 [loggers.py:9] Avg prompt throughput: 0.0 tokens/s, Avg generation throughput: 0.0 tokens/s, Running: 2 reqs, Waiting: 0 reqs, GPU KV cache usage: 9.0%
    INFO 10-01 08:06:00 [loggers.py:9] Avg prompt throughput: 0.0 tokens/s, Avg generation throughput: 0.0 tokens/s, Running: 2 reqs, Waiting: 0 reqs, GPU KV cache usage: 9.0%
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (APIServer pid=1) INFO:     Application startup complete.
    (EngineCore pid=2) INFO 10-01 08:02:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
    (EngineCore pid=2) INFO 10-01 08:04:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (APIServer pid=1) INFO:     Application startup complete.
    (Worker pid=3) INFO 10-01 08:05:00 [watch_dog.py:9] [Watchdog]Dumped stack to /dumps/VLLM_STACK_DUMP_for_worker_0_3.log due to feed timeout
  - |
    Process 7: VLLM::EngineCore
    Thread 7 (active): "MainThread"
        synchronize (torch/cuda/streams.py:200)
        execute_model (vllm/v1/worker/gpu_model_runner.py:200)
  - log: |
      Process 7: VLLM::Worker_TP0
      Thread 7 (idle): "MainThread"
          all_reduce (torch/distributed/distributed_c10d.py:200)
          execute_model (vllm/v1/worker/gpu_worker.py:200)
          worker_busy_loop (vllm/v1/executor/multiproc_executor.py:200)
      Process 8: VLLM::Worker_TP1
      Thread 8 (idle): "MainThread"
          worker_busy_loop (vllm/v1/executor/multiproc_executor.py:200)
    says: 'wchan,cmd -p 8'
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    (APIServer pid=1) INFO:     Application startup complete.
    INFO 10-01 08:05:00 [loggers.py:9] Avg prompt throughput: 0.0 tokens/s, Avg generation throughput: 0.0 tokens/s, Running: 0 reqs, Waiting: 0 reqs, GPU KV cache usage: 9.0%
    INFO 10-01 08:06:00 [loggers.py:9] Avg prompt throughput: 0.0 tokens/s, Avg generation throughput: 0.0 tokens/s, Running: 0 reqs, Waiting: 0 reqs, GPU KV cache usage: 9.0%
