id: data-parallel-exceeds-gpus
title: The data-parallel replicas need more GPUs than this node shows
category: parallelism
confidence: high
match:
  - message: 'DP adjusted local rank \d+ is out of bounds(?! for 0 )|local_rank \d+ is out of bounds for assigned_physical_gpu_ids'
  - message: 'Error (?:setting|computing(?: device indices for)?) \w+: local range: \[\d+, ?\d+\) base value'
explanation: Each replica takes GPUs of its own, so a node needs its replicas times the tensor-parallel and pipeline-parallel sizes.
details:
  - Here there are {data_parallel_size} replicas with a tensor-parallel size of {tensor_parallel_size}.
fixes:
  - summary: Lower `--data-parallel-size` or `--tensor-parallel-size` until their product fits the visible GPUs.
    versions: '>=0.8.3'
    steps: nvidia-smi -L; echo "$CUDA_VISIBLE_DEVICES"
  - summary: Across nodes, give each its own number of replicas with `--data-parallel-size-local`.
    versions: '>=0.9.0'
references:
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/v1/worker/gpu_worker.py
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/v1/engine/utils.py
examples:
  - 'AssertionError: DP adjusted local rank 5 is out of bounds.'
  - 'Exception: Error setting CUDA_VISIBLE_DEVICES: local range: [2, 4) base value: "0,1"'
  - 'Exception: Error computing assigned_physical_gpu_ids: local range: [2, 4) base value: "0,1"'
near_misses:
  - 'IndexError: index 5 is out of bounds for dimension 0 with size 4'
