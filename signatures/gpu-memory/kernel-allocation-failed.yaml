id: kernel-allocation-failed
title: A kernel could not allocate a tensor
category: gpu-memory
match:
  message: '(?:torch_call_dispatcher\( ?"aten::(?:new_)?(?:empty|zeros)\w*"|aoti_torch_empty_strided\().{0,300}API call failed'
collect: '(?P<chunked_prefill>Chunked prefill is enabled|chunked_prefill_enabled=True|enable_chunked_prefill=True)'
compute: [more_headroom, smaller_batches]
explanation: PyTorch's stable C interface drops the reason. The usual one is that the GPU is out of memory; an earlier GPU fault gives the same message.
fixes:
  - summary: Leave more room outside the KV cache with `--gpu-memory-utilization {lower_utilization}`.
    lower: {--gpu-memory-utilization: '{lower_utilization}'}
  - summary: Shrink the KV cache by a fifth, with `--kv-cache-memory-bytes {smaller_kv_cache_bytes}`.
    lower: {--kv-cache-memory-bytes: '{smaller_kv_cache_bytes}'}
  - summary: Lower `--gpu-memory-utilization` by 0.05 to 0.1, to leave more room outside the KV cache.
    unless: {gpu_memory_utilization: set, --kv-cache-memory-bytes: set, --num-gpu-blocks-override: set}
    versions: '<0.34.0'
  - summary: Process fewer tokens in a step, with `--max-num-batched-tokens {fewer_batched_tokens}`.
    lower: {--max-num-batched-tokens: '{fewer_batched_tokens}'}
  - summary: Run again with `TORCH_SHOW_CPP_STACKTRACES=1`, to see the error underneath.
    set: {TORCH_SHOW_CPP_STACKTRACES: '1'}
    basis: test
references:
  - https://github.com/vllm-project/vllm/pull/33591
examples:
  - 'RuntimeError: torch_call_dispatcher( "aten::empty", "memory_format", stack.data(), TORCH_ABI_VERSION) API call failed at /src/ops.h, line 400'
near_misses:
  - 'RuntimeError: torch_call_dispatcher( "aten::view", "", stack.data(), TORCH_ABI_VERSION) API call failed at /src/ops.h, line 400'
