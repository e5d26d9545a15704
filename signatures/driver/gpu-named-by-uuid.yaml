id: gpu-named-by-uuid
title: This vLLM can't read a GPU's UUID in `CUDA_VISIBLE_DEVICES`
category: driver
confidence: high
match:
  message: 'invalid literal for int\(\) with base 10: .(?P<kind>GPU|MIG)-'
explanation: CUDA accepts UUIDs there, and schedulers and MIG set-ups use them, but vLLM before 0.24.0 expects numbers.
fixes:
  - summary: Name the GPU by its number, as `nvidia-smi -L` lists it.
    when: {kind: GPU}
    steps: nvidia-smi -L
  - summary: Give the container or job only that slice, as with `docker run --gpus device=UUID`, and set `CUDA_VISIBLE_DEVICES=0` in it.
    when: {kind: MIG}
  - summary: Upgrade to vLLM 0.24.0 or later, which looks UUIDs up.
    upgrade_to: 0.24.0
references:
  - https://github.com/vllm-project/vllm/issues/41848
  - https://github.com/vllm-project/vllm/issues/20939
  - https://github.com/vllm-project/vllm/blob/v0.24.0/vllm/platforms/cuda.py
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.20.1
      ValueError: invalid literal for int() with base 10: 'MIG-0a1b2c3d-0000-0000-0000-000000000000'
    says: ['only that slice', '0.24.0']
near_misses:
  - "ValueError: invalid literal for int() with base 10: 'auto'"
