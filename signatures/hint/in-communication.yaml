id: in-communication
title: Processes could not talk to each other
role: hint
category: communication
rank: 28
match:
  - message: '\b(?:NCCL|RCCL|HCCL|oneCCL|Gloo|gloo|c10d|TCPStore|NIXL|NVSHMEM|nvshmem|UCX|RDMA|ibv_\w+|DeepEP)\b'
    unless: {exception: [ValueError, ValidationError, NotImplementedError]}
  - exception: 'Dist\w*Error|ZMQError|Ray(?:Channel\w*|System)Error|nixl\w+'
  - raised_in: 'vllm/distributed/|-packages/(?:zmq|nixl\w*|lmcache|mooncake|deep_ep|mori)/'
    exception: 'RuntimeError|TimeoutError|OSError|Connection\w*Error'
    not_message: '(?<!\S)--[a-z]|(?i:not support|only works)'
  - raised_in: '-packages/ray/|executor/ray_\w+\.py'
collect: '(?P<nccl_account>NCCL INFO) (?:Bootstrap|NET/|Using network|NCCL version|cudaDriverVersion)'
fixes:
  - summary: Have NCCL say what it tried.
    when: {message: '~[NR]CCL'}
    unless: {platform: [cpu, tpu, neuron, hpu, xpu, ascend], nccl_account: set}
    set: {NCCL_DEBUG: INFO}
  - summary: Have oneCCL say what it tried.
    when: {message: '~oneCCL'}
    set: {CCL_LOG_LEVEL: info}
  - summary: Check that Ray sees every node and device.
    when: {raised_by: ray}
    unless: {phase: serving}
    steps: ray status
  - summary: Try one device, to tell a communication fault from any other.
    when: {tensor_parallel_size: 2, message: '~CCL|[Gg]loo'}
    unless: {pipeline_parallel_size: '>1', data_parallel_size: '>1'}
    set: {--tensor-parallel-size: 1}
    caveat: The model must then fit one device.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
examples:
  - log: |
      RuntimeError: NCCL reported an odd thing
    says: NCCL_DEBUG
  - |
    zmq.error.ZMQError: an odd thing happened
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/distributed/kv_transfer/flux.py", line 9, in send
      TimeoutError: an odd thing happened
    never_says: NCCL_DEBUG
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/ray/util/flux.py", line 9, in get
    ValueError: an odd thing happened
  - log: |
      node:1:1 [0] NCCL INFO Using network Socket
      RuntimeError: NCCL reported an odd thing
    never_says: "NCCL_DEBUG"
near_misses:
  - |
    ValueError: NCCL is no choice for flux
