id: ray-graph-timeout
title: A step through Ray's compiled graph timed out
category: communication
confidence: medium
last_resort: true
match:
  - message: 'increase RAY_CGRAPH_get_timeout which is currently (?P<seconds>\d+)'
  - exception: RayChannelTimeoutError
  - message: 'Timed out waiting for object available to read'
collect: 'increase RAY_CGRAPH_get_timeout which is currently (?P<seconds>\d+)'
explanation: The workers gave no result in time. The step was slow, as a first request or a long prompt can be, or a worker or the network between the nodes hung.
details:
  - The limit was {seconds} seconds.
  - text: vLLM tries to raise it to 300, but before 0.9.2 it does so too late for Ray to notice.
    when: {seconds: 10}
    versions: '>=0.8.2,<0.9.2'
fixes:
  - summary: Raise the limit, in the environment of both Ray and vLLM.
    unless: {seconds: '>=300'}
    increase: {RAY_CGRAPH_get_timeout: 300}
  - summary: Upgrade to vLLM 0.9.2 or later, where the limit is 300 seconds.
    when: {seconds: 10}
    upgrade_to: 0.9.2
  - summary: Use the Ray executor that does without compiled graphs.
    when: {vllm_version: set}
    set: {VLLM_USE_RAY_V2_EXECUTOR_BACKEND: 1}
  - summary: If it hung, look for a worker's own error in Ray's logs on each node.
    steps: "grep -iE 'error|NCCL WARN' /tmp/ray/session_latest/logs/worker-*"
    basis: test
  - summary: Do without Ray, by starting vLLM on each node with `--nnodes`, `--node-rank` and `--master-addr`.
    versions: '>=0.11.1'
    when: {seconds: '>=300'}
references:
  - https://github.com/vllm-project/vllm/issues/19703
  - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/executor/ray_distributed_executor.py
  - https://github.com/ray-project/ray/issues/62505
examples:
  - log: 'ray.exceptions.RayChannelTimeoutError: System error: If the execution is expected to take a long time, increase RAY_CGRAPH_get_timeout which is currently 10 seconds.'
    says: RAY_CGRAPH_get_timeout=300
  - log: 'ray.exceptions.RayChannelTimeoutError: System error: If the execution is expected to take a long time, increase RAY_CGRAPH_get_timeout which is currently 300 seconds.'
    never_says: [RAY_CGRAPH_get_timeout=300, Upgrade]
  - 'ray.exceptions.RayChannelTimeoutError: System error: Timed out acquiring the write lock.'
  - 'ray.exceptions.RaySystemError: System error: Timed out waiting for object available to read. ObjectID: 00ab'
near_misses:
  - 'TimeoutError: Timed out waiting for object storage to answer'
