id: data-parallel-exceeds-gpus
title: The data-parallel replicas need more GPUs than this node shows
category: parallelism
confidence: high
match:
  - message: 'DP adjusted local rank \d+ is out of bounds(?! for 0 )(?: for (?P<devices>\d+) devices)?|local_rank \d+ is out of bounds for assigned_physical_gpu_ids'
  - message: 'Error (?:setting|computing(?: device indices for)?) \w+: local range: \[\d+, ?\d+\) base value(?:: "(?P<listed>[\w,-]+)")?'
compute: replicas_that_fit
explanation: Each replica takes GPUs of its own, so a node needs its replicas times the tensor-parallel and pipeline-parallel sizes.
details:
  - Here there are {data_parallel_size} replicas with a tensor-parallel size of {tensor_parallel_size}.
fixes:
  - summary: Run as many replicas as fit the visible GPUs, which is {fitting_replicas}.
    when: {--data-parallel-size: set}
    lower: {--data-parallel-size: '{fitting_replicas}'}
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
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.32.0
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'tensor_parallel_size': 2, 'data_parallel_size': 4}
      AssertionError: DP adjusted local rank 5 is out of bounds for 4 devices.
    says: --tensor-parallel-size 2 --data-parallel-size 2
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.11.0
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'data_parallel_size': 4}
      Exception: Error setting CUDA_VISIBLE_DEVICES: local range: [3, 4) base value: "4,5,6"
    says: acme/tern --data-parallel-size 3
  - log: |
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'data_parallel_size': 8, 'data_parallel_size_local': 4}
      AssertionError: DP adjusted local rank 3 is out of bounds for 2 devices.
    never_says: as many replicas
near_misses:
  - 'IndexError: index 5 is out of bounds for dimension 0 with size 4'
