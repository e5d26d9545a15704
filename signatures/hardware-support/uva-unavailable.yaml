id: uva-unavailable
title: vLLM needs pinned host memory, and it is turned off here
category: hardware-support
confidence: high
match:
  message: '^UVA is not available|offload(?:ing)? requires (?i:uva)'
explanation: The V2 model runner and CPU offloading let the GPU read the host's memory directly. vLLM turns that off under WSL, and some platforms lack it.
fixes:
  - summary: Let vLLM use UVA, which you turned off.
    when: {VLLM_WEIGHT_OFFLOADING_DISABLE_UVA: [1, '1']}
    remove: VLLM_WEIGHT_OFFLOADING_DISABLE_UVA
  - summary: Under WSL 2, turn pinned memory on.
    unless: {platform: [rocm, xpu, cpu, tpu, ascend]}
    set: {VLLM_WSL2_ENABLE_PIN_MEMORY: 1}
    caveat: It needs WSL kernel 4.19.121 or later, which `wsl --update` installs.
  - summary: Use the V1 model runner.
    when: {message: '~^UVA'}
    set: {VLLM_USE_V2_MODEL_RUNNER: 0}
  - summary: Do without CPU offloading.
    when: {message: '~offload'}
    # Some models offload tables by themselves.
    unless: {message: '~^(?!V1)\w+ CPU offload'}
    remove: --cpu-offload-gb
    caveat: All the weights must then fit on the GPU.
  - summary: Keep the Engram tables on the GPU.
    when: {message: '~Engram'}
    set: {--engram-config: {cpu_offload: false}}
    caveat: They must then fit beside the weights.
references:
  - https://github.com/vllm-project/vllm/issues/47387
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/platforms/cuda.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/engram.py
examples:
  - log: |
      $ VLLM_WEIGHT_OFFLOADING_DISABLE_UVA=1 vllm serve org/m --cpu-offload-gb 4
      NotImplementedError: Flux CPU offloading requires UVA
    says: which you turned off
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.24.0
      RuntimeError: UVA is not available
    says: ['VLLM_WSL2_ENABLE_PIN_MEMORY=1', 'VLLM_USE_V2_MODEL_RUNNER=0']
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.11.0
      AssertionError: V1 CPU offloading requires uva (pin memory) support
    says: '--cpu-offload-gb'
    never_says: 'WSL2'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.35.0
      RuntimeError: Engram CPU offload requires UVA support
    says: '"cpu_offload": false'
    never_says: '--cpu-offload-gb'
near_misses:
  - 'RuntimeError: NIXL is not available'
