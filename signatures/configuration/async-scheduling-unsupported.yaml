id: async-scheduling-unsupported
title: Asynchronous scheduling does not work with another feature that is on
category: configuration
confidence: high
match:
  message: '(?i)async scheduling is (?:only supported with|not compatible with|not (?:yet )?supported)|not supported with async scheduling|does not support async scheduling'
explanation: It schedules each step before the last one's tokens are known, which not every executor or kind of speculation allows.
fixes:
  - summary: Turn asynchronous scheduling off.
    set: {--async-scheduling: false}
references:
  - https://github.com/vllm-project/vllm/blob/v0.22.1/vllm/config/vllm.py
examples:
  - log: |
      ValueError: Currently, async scheduling is only supported with EAGLE/MTP kind of speculative decoding.
    says: '--no-async-scheduling'
near_misses:
  - |
    RuntimeError: async scheduling is waiting for a batch that was never sent
