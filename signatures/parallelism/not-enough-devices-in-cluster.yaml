id: not-enough-devices-in-cluster
title: The Ray cluster has too few devices for the parallel sizes
category: parallelism
confidence: high
match:
  - message: 'number of required (?P<resource>\w+)s exceeds the total number of available \w+ in the [a-z ]+(?:\. ?Required number of devices: (?P<needed>\d+)\. Total number of devices: (?P<devices>\d+))?'
  - message: 'Cannot provide a placement group (?:of|requiring (?P<needed>\d+) GPUs)'
    evidence: 'number of required \w+ exceeds the total number of available|Tensor parallel size \(\d+\) exceeds available'
  - message: 'Not enough resources to allocate \d+ (?:placement groups|DP ranks)|Not enough total available nodes \(\d+\) and devices|Number of placement groups must match data parallel size'
refines: ray-placement-group-timeout
compute: sizes_that_fit
explanation: >-
  vLLM needs one device for each rank, and Ray offers fewer. Either the sizes are too large, or a node has not
  joined, has dropped out or does not advertise its devices.
details:
  - It needs {needed}, and the placement group has {devices}.
fixes:
  - summary: See what Ray counts, and start Ray again on any node that is missing or shows no devices.
    steps: ray status
  - summary: Use the devices that are there, with a tensor-parallel size of {fitting_tp}.
    changes_from: fitting_sizes
    caveat: The model must then fit on fewer devices.
  - summary: Lower the parallel sizes until their product is at most that count.
    unless: {fitting_tp: set}
  - summary: On one machine, check that `CUDA_VISIBLE_DEVICES` and the container's or job's GPU request hide none.
    unless: {resource: [TPU, NPU, HPU], platform: [tpu, ascend, hpu]}
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/4655
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/v1/executor/ray_utils.py
examples:
  - 'ValueError: The number of required GPUs exceeds the total number of available GPUs in the cluster.'
  - log: 'ValueError: The number of required TPUs exceeds the total number of available TPUs in the placement group. Required number of devices: 8. Total number of devices: 4.'
    says: --tensor-parallel-size 4
    never_says: CUDA
  - |
    WARNING 04-01 09:00:00 [ray_utils.py:340] The number of required GPUs exceeds the total number of available GPUs in the placement group.
    ValueError: Cannot provide a placement group of placement_group_specs=[{'GPU': 1.0}, {'GPU': 1.0}] within 1800 seconds.
  - 'ValueError: Not enough resources to allocate 4 placement groups, only created 2 placement groups.'
  - 'ValueError: Not enough resources to allocate 4 DP ranks on DP master node 10.0.0.4, possible to fit 2 DP ranks.'
near_misses:
  - 'ValueError: Placement group bundle cannot have more than 1 GPU.'
