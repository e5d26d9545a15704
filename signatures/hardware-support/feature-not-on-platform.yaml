id: feature-not-on-platform
title: This platform does not support a feature that the run needs
category: hardware-support
confidence: high
match:
  - message: '(?P<feature>Sleep mode|cumem allocator|Expert parallelism load balancing) is not supported on (?:current|this) platform'
  - message: '^(?P<feature>MLA|Sparse Attention) is not supported on (?:CPU|ROCm|XPU|TPU)'
  - message: '^(?P<feature>Speculative decoding|Chunked prefill|LoRA|Prefix caching|Expert load balancing) (?:is )?(?:not supported|not yet supported|not implemented) \w+ (?:the )?(?:[CTXH]PU|Neuron|OpenVINO)'
explanation: '{feature} is not implemented for this kind of device in this vLLM release.'
fixes:
  - summary: Start without sleep mode.
    when: {feature: Sleep mode}
    remove: --enable-sleep-mode
  - summary: Serve a model with ordinary attention, or run this one on an NVIDIA GPU.
    when: {feature: [MLA, Sparse Attention]}
  - summary: Drop the option that turns it on, or run on an NVIDIA GPU.
    unless: {feature: [MLA, Sparse Attention]}
references:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/platforms/cpu.py
  - https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/config.py
examples:
  - 'NotImplementedError: MLA is not supported on CPU.'
  - 'ValueError: Sleep mode is not supported on current platform.'
  - 'AssertionError: Speculative decoding not yet supported for XPU backend'
near_misses:
  - 'ValueError: LoRA is not supported for this model.'
