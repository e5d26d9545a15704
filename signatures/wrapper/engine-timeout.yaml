id: engine-timeout
title: A worker or the engine stopped answering
role: wrapper
fatal: true
match:
  - message: 'RPC call to \w+ timed out|Engine iteration timed out|(?:MQLLMEngine|RPCServer) didn''t reply within|No heartbeat received from MQLLMEngine|Server didn''t reply within'
  - exception: 'TimeoutError'
    frame: 'shm_broadcast\.py:|async_llm_engine\.py:run_engine_loop'
collect:
  - "(?P<connector>Creating v1 connector with name|'kv_transfer_config': |'kv_offloading_size': )"
explanation: One step took longer than vLLM allows, and no process logged an error of its own.
guesses:
  - A GPU kernel or a collective between GPUs hung.
  - The step was only slow, such as a first request that compiles kernels or a very large batch.
fixes:
  - summary: Rule out speculative decoding's overlap with scheduling. If it still hangs, run without `--speculative-config`.
    when: {uses_speculation: true}
    versions: '>=0.13.0'
    set: {--async-scheduling: false}
  - summary: Rule out speculative decoding's overlap with scheduling. If it still hangs, run without `--speculative-config`.
    when: {--speculative-config: set, uses_speculation: unset}
    versions: '>=0.13.0'
    set: {--async-scheduling: false}
  - summary: Keep RCCL from its low-latency protocol and from peer-to-peer copies, which can deadlock between Radeon GPUs.
    when: {platform: rocm, tensor_parallel_size: '>1'}
    set: {NCCL_PROTO: Simple, NCCL_P2P_DISABLE: 1}
  - summary: Keep oneCCL from reusing handles to another card's memory, which go stale.
    when: {platform: xpu, tensor_parallel_size: '>1'}
    set: {CCL_ZE_CACHE_OPEN_IPC_HANDLES: 0}
  - summary: Run without the KV connector, to see whether it is at fault.
    when: {connector: set}
    remove: [--kv-transfer-config, --kv-offloading-size, --kv-offloading-backend]
  - summary: Rule out CUDA graphs and the custom all-reduce.
    unless: {platform: [cpu, tpu], tensor_parallel_size: 1}
    set: {--enforce-eager: true, --disable-custom-all-reduce: true, NCCL_DEBUG: WARN}
  - summary: Check for a GPU fault. The next time it hangs, see where each process is (it uses py-spy); `vllm-triage run` does that by itself.
    unless: {platform: [cpu, tpu]}
    steps: ["sudo dmesg -T | grep -i xid", vllm-triage inspect]
  - summary: The next time it hangs, see where each process is (it uses py-spy); `vllm-triage run` does that by itself.
    when: {platform: [cpu, tpu]}
    steps: vllm-triage inspect
  - summary: If the step was only slow, allow it more time.
    when: {message: '~RPC call to (?:execute_model|sample_tokens)'}
    increase: {VLLM_EXECUTE_MODEL_TIMEOUT_SECONDS: 1200}
  - summary: If the step was only slow, allow it more time.
    when: {message: '~Engine iteration'}
    increase: {VLLM_ENGINE_ITERATION_TIMEOUT_S: 300}
  - summary: If the engine was only busy, allow it more time.
    when: {message: '~reply within|heartbeat'}
    versions: '<0.11.0'
    increase: {VLLM_RPC_TIMEOUT: 120000}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/engine/protocol.py
examples:
  - |
    TimeoutError: RPC call to execute_model timed out.
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/distributed/device_communicators/shm_broadcast.py", line 9, in acquire_read
        raise TimeoutError
    TimeoutError
  - log: |
      INFO 03-04 10:00:00 [__init__.py:90] Automatically detected platform xpu.
      $ vllm serve org/m --tensor-parallel-size 2
      TimeoutError: RPC call to sample_tokens timed out.
    says: CCL_ZE_CACHE_OPEN_IPC_HANDLES
    never_says: NCCL_DEBUG
near_misses:
  - |
    TimeoutError: The read operation timed out
