id: not-enough-gpus
title: The parallel sizes need more GPUs than vLLM can see
category: parallelism
confidence: high
refines: module-missing
match:
  - message: 'World size \((?P<needed>\d+)\) is larger than the number of available GPUs \((?P<devices>[1-9]\d*)\)'
  - message: 'ensure that world_size \((?P<needed>\d+)\) is less than (?:than )?max local gpu count \((?P<devices>[1-9]\d*)\)'
  - message: 'local_world_size \((?P<needed>\d+)\) (?:must be less than or equal to the number of visible devices|exceeds assigned_physical_gpu_ids count) \((?P<devices>[1-9]\d*)\)'
  - message: 'please set tensor_parallel_size (?:\((?P<needed>\d+)\) )?to less than max local gpu count(?: \((?P<devices>[1-9]\d*)\)|\s*$)'
  - message: 'Unable to load Ray(?:: .{1,200}\. Ray| which) is required for multi-node inference'
compute: sizes_that_fit
explanation: vLLM needs one GPU for each rank, which makes the tensor-parallel size times the pipeline-parallel size.
details:
  - That is {needed}, and this process sees {devices}.
  - text: It looked for Ray only because this machine shows too few.
    when: {message: '~Unable to load Ray'}
fixes:
  - summary: Use the GPUs that are there, with a tensor-parallel size of {fitting_tp}.
    changes_from: fitting_sizes
    caveat: The model must then fit on fewer GPUs.
  - summary: Lower `--tensor-parallel-size` to the number of GPUs that are visible.
    unless: {fitting_tp: set}
  - summary: If the machine has more, expose them; check `CUDA_VISIBLE_DEVICES` and the container's or job's GPU request.
    steps: nvidia-smi -L; echo "$CUDA_VISIBLE_DEVICES"
  - summary: To span machines, install Ray, join them in one cluster, and select it.
    set: {--distributed-executor-backend: ray}
references:
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/config/parallel.py
  - https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/executor/mp_distributed_executor.py
examples:
  - log: 'ValueError: World size (8) is larger than the number of available GPUs (6) in this node. If this is intentional and you are using:'
    says: --tensor-parallel-size 4
  - log: 'RuntimeError: please ensure that world_size (2) is less than than max local gpu count (1)'
    says: --tensor-parallel-size 1
  - 'ValueError: Unable to load Ray which is required for multi-node inference, please install Ray with `pip install ray`.'
  - log: 'AssertionError: local_world_size (4) must be less than or equal to the number of visible devices (2).'
    says: '--tensor-parallel-size 2'
  - 'AssertionError: please set tensor_parallel_size (4) to less than max local gpu count (2)'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.19.1
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'tensor_parallel_size': 8, 'prefill_context_parallel_size': 2}
      ValueError: World size (16) is larger than the number of available GPUs (4) in this node.
    says: vllm serve acme/tern --tensor-parallel-size 4
near_misses:
  - 'ValueError: World size (2) is larger than the number of available GPUs (0) in this node.'
