id: ray-placement-group-timeout
title: Ray could not reserve the devices for the workers
category: communication
confidence: medium
match:
  - message: 'Cannot provide a placement group (?:of|requiring)'
  - message: 'No available node types can fulfill resource request'
explanation: >-
  vLLM asks for one device for each rank, the first on the node with its own address. Either too few are free, or
  Ray knows this node by another address.
fixes:
  - summary: Check that all nodes have joined and that no earlier job still holds their devices.
    steps: ray status
    basis: test
  - summary: On each node, set `VLLM_HOST_IP` to the address that Ray lists for it.
    steps: ray list nodes
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/serving/distributed_troubleshooting.md
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/v1/executor/ray_utils.py
examples:
  - "ValueError: Cannot provide a placement group of placement_group_specs=[{'GPU': 1.0, 'node:10.0.0.4': 0.001}] within 1800 seconds."
  - "Error: No available node types can fulfill resource request {'GPU': 1.0, 'node:10.0.0.4': 0.001}. Add suitable node types to this cluster to resolve this issue."
near_misses:
  - 'INFO 04-01 09:00:00 [ray_utils.py:212] Waiting for creating a placement group of specs for 10 seconds.'
