id: ray-graph-crashed
title: Ray's compiled graph crashed while passing data between the workers
category: communication
refines: ray-graph-timeout
last_resort: true
match:
  - line: 'experimental_mutable_object_(?:provider|manager)\.cc:\d+: .{0,300}Check failed'
  - exception: AssertionError
    statement: 'out_of_band_tensors'
explanation: vLLM's first Ray executor sends each step through channels that Ray sets up in advance, and these fail across nodes in several Ray releases. A worker that died for another reason closes them too.
fixes:
  - summary: Use the Ray executor that does without compiled graphs.
    set: {VLLM_USE_RAY_V2_EXECUTOR_BACKEND: 1}
    when: {vllm_version: set}
  - summary: Upgrade to vLLM 0.20.0 or later, and set `VLLM_USE_RAY_V2_EXECUTOR_BACKEND=1`, which does without compiled graphs.
    upgrade_to: 0.20.0
  - summary: Do without Ray, by starting vLLM on each node with `--nnodes`, `--node-rank` and `--master-addr`.
    versions: '>=0.11.1'
  - summary: Look for a worker's own error in Ray's logs on each node.
    steps: "grep -iE 'error|NCCL WARN' /tmp/ray/session_latest/logs/worker-*"
    basis: test
references:
  - https://github.com/ray-project/ray/issues/62505
  - https://github.com/ray-project/ray/issues/61309
  - https://github.com/vllm-project/vllm/issues/37001
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.20.1
      (raylet) experimental_mutable_object_provider.cc:154:  Check failed: object_manager_->WriteAcquire(id) Status not OK: ChannelError: Channel closed.
    says: 'VLLM_USE_RAY_V2_EXECUTOR_BACKEND=1'
    never_says: 'Upgrade'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/ray/experimental/channel/serialization_context.py", line 90, in deserialize_tensor
        assert placeholder < len(self._out_of_band_tensors)
    AssertionError
near_misses:
  - '(raylet) experimental_mutable_object_provider.cc:154: Registered a reader'
