id: ray-not-running
title: vLLM could not connect to a Ray cluster
category: communication
confidence: high
match:
  - exception: 'ConnectionError|RuntimeError|RpcError'
    message: '(?:Failed|Unable) to connect to GCS|Timed out while waiting for GCS to become available'
  - message: 'Could not find any running Ray instance|ray client connection timeout|Failed to connect to Ray cluster'
  - exception: ConnectionError
    raised_in: '/ray/_private/'
explanation: No Ray head answers. It is not running, `RAY_ADDRESS` is wrong or blocked, or the address is left over from a cluster that has ended.
fixes:
  - summary: Check the head, and if there is none, run `ray start --head` there and join the other nodes to it.
    steps: echo "$RAY_ADDRESS"; ray status
    basis: test
  - summary: If all the GPUs are on this machine, do without Ray.
    set: {--distributed-executor-backend: mp}
references:
  - https://github.com/vllm-project/vllm/issues/14349
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/v1/executor/ray_utils.py
examples:
  - 'ConnectionError: Could not find any running Ray instance. Please specify the one to connect to by setting `--address` flag or `RAY_ADDRESS` environment variable.'
  - 'ConnectionError: Failed to connect to GCS at address 10.0.0.4:6379 within 5 seconds.'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/ray/_private/worker.py", line 90, in init
        raise ConnectionError
    ConnectionError
near_misses:
  - 'ConnectionError: Could not reach the model server.'
