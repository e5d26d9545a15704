id: kernel-needs-other-gpu
title: A kernel needs another kind of GPU, such as {needed}
category: hardware-support
confidence: low
match:
  message: '(?:requires?|only supported on|only supports?) (?:an? |NVIDIA |AMD |CUDA |GPUs with )*(?P<needed>(?i:sm)[ _]?\d{2,3}\w?\+?|Hopper|Blackwell|compute capability [>= ]*\d[\d.]*\d|gfx\d\w+|[RC]DNA\d?)'
  # In a list of requirements, the GPU may not be the one that is unmet.
  not_message: 'requires CUDA >=|head_dim|implementation, got|\b[TP]P=| and (?:DeepGEMM|importable|a build)'
explanation: The kernel is written for that kind of GPU, and vLLM has no other for what was asked.
details:
  - This GPU is {gpu_name}.
fixes:
  - summary: Let vLLM choose the MoE kernels.
    when: {--moe-backend: set}
    remove: --moe-backend
    basis: test
  - summary: Keep the KV cache in the model's own type.
    when: {kv_cache_dtype: '~^(?!auto)', message: '~(?i)kv.cache'}
    unless: {message: '~Re-run with'}
    set: {--kv-cache-dtype: auto}
  - summary: Drop the option that asks for what the message names; if the checkpoint asks for it, serve one in another format.
  - summary: Use a GPU of the kind that the message names.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/attention/backends/mla/indexer.py
examples:
  - log: "ValueError: indexer_kv_dtype='mxfp4' requires Blackwell datacenter GPUs (sm_10x, e.g. B200/GB200)"
    says: 'such as Blackwell'
  - 'ValueError: Marlin W4A8-FP8 only support SM89 or SM120 device'
near_misses:
  - 'ValueError: This backend is only supported on Linux'
  - 'ValueError: FlashKDA requires CUDA SM90/SM10x/SM12x, bfloat16, head_dim=128 and a bounded KDA gate.'
  - |
    TypeError: FlashInferMLASparseSM90Builder requires an SM90 FlashInfer implementation, got TritonMLAImpl.
