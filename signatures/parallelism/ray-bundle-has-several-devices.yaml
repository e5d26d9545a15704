id: ray-bundle-has-several-devices
title: A bundle of the Ray placement group holds more than one device
category: parallelism
confidence: high
match:
  message: 'Placement group bundle cannot have more than 1 (?P<resource>\w+)'
explanation: vLLM runs in a placement group that your program made, and puts one worker in each of its bundles.
fixes:
  - summary: Make the placement group of one bundle for each worker, each with one {resource}. In Ray Serve, that is `placement_group_bundles`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.36.0/vllm/v1/executor/ray_utils.py
examples:
  - 'ValueError: Placement group bundle cannot have more than 1 GPU.'
near_misses:
  - 'ValueError: Placement group bundle cannot be empty'
