id: about-device-memory
title: The message speaks of too little device memory
role: hint
category: gpu-memory
rank: 23
match:
  - message: '(?i)out of (?:\w+ )?memory|(?:not enough|insufficient|available) (?:\w+ ){0,3}memory|free (?:HBM|GPU memory|VRAM|memory)|failed to allocate|RESOURCE_EXHAUSTED|alloc\w* fail|OUT_OF_\w*MEMORY'
    not_message: '(?i)shared memory|host memory|pinned|\bram\b|workspace'
  - message: '(?i)gpu.memory.utilization|stored in KV cache|cache blocks'
    unless: {phase: [configuring, serving], exception: ValidationError}
  # Where NVML is barred, torch fails while it describes a lack of memory.
  - message: 'NVML_SUCCESS.{0,80}CUDACachingAllocator'
  - frame: 'CUDACachingAllocator|:check_enough_kv_cache_memory|:raise_if_cache_size_invalid'
fixes:
  - summary: The weights do not fit the free memory. Split the model over more devices, or take a smaller or a quantized checkpoint.
    when: {phase: [building-model, loading-weights]}
  - summary: Start without the graphs, which take memory of their own.
    when: {phase: capturing-graphs}
    unless: {platform: [cpu, tpu, neuron]}
    set: {--enforce-eager: true}
  # The KV cache takes whatever the budget leaves, so from then on only a smaller budget frees memory.
  - summary: Leave more memory beside the KV cache.
    when: {phase: [allocating-kv-cache, capturing-graphs, warming-up, ready, serving]}
    unless: {message: '~(?i)KV cache|cache blocks', --kv-cache-memory-bytes: set}
    lower: {--gpu-memory-utilization: 0.8}
  - summary: Ask for less memory, to see whether it is the amount that matters.
    lower: {--max-model-len: 4096, --max-num-seqs: 16}
    when: {max_model_len: '>4096'}
    unless: {phase: [starting-devices, building-model, loading-weights, allocating-kv-cache, capturing-graphs, warming-up, ready, serving]}
  - summary: Ask for less memory, to see whether it is the amount that matters.
    lower: {--max-model-len: 4096, --max-num-seqs: 16}
    when: {max_model_len: '>4096', phase: allocating-kv-cache, message: '~(?i)KV cache|cache blocks'}
  - summary: See what else holds memory on the GPUs.
    unless: {platform: [cpu, tpu, neuron, hpu, xpu, ascend, rocm]}
    steps: nvidia-smi
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/worker/utils.py
examples:
  - |
    RuntimeError: the planner found not enough device memory for its tables
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 9, in profile_run
    ValueError: the flux needs 9 cache blocks
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/core/kv_cache_utils.py", line 9, in check_enough_kv_cache_memory
    ValueError: an odd thing happened
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu_model_runner.py", line 9, in capture_model
      RuntimeError: the flux is out of memory
    says: without the graphs
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 9, in execute_model
      RuntimeError: the flux is out of memory
    says: "beside the KV cache"
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 9, in load_model
      RuntimeError: the flux is out of memory
    says: "weights do not fit"
    never_says: "beside the KV cache"
  - |
    RuntimeError: NVML_SUCCESS == flux is false in CUDACachingAllocator.cpp
  - log: |
      $ vllm serve org/m --max-model-len 9000
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 9, in initialize_from_config
      RuntimeError: the flux is out of memory
    says: "beside the KV cache"
    never_says: "Ask for less"
near_misses:
  - |
    RuntimeError: the planner found not enough shared memory for its tables
