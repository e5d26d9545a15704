id: stall-load-outlasts-timeout
title: Loading the weights took longer than the API server waits
category: configuration
refines: [engine-start-timeout]
fatal: true
match:
  message: 'Timed out waiting for engines? (?:to send|core processes to start)'
  evidence: 'checkpoint shards: +[1-9]\d?% Completed'
  absent: '^(?:Loading weights|Model loading) took'
explanation: The weights were still loading, and had been advancing, when the time allowed for the engine's start ran out.
fixes:
  - summary: Allow the start more time.
    increase: {VLLM_ENGINE_READY_TIMEOUT_S: 3600}
  - summary: Load faster, from a copy of the model on a local disk.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/engine/core_client.py
examples:
  - |
    Loading safetensors checkpoint shards:  40% Completed | 40/100 [09:50<14:00, 14.70s/it]
    TimeoutError: Timed out waiting for engine core processes to start. Waited 600s.
near_misses:
  - |
    Loading safetensors checkpoint shards:   0% Completed | 0/100 [00:00<?, ?it/s]
    TimeoutError: Timed out waiting for engine core processes to start. Waited 600s.
