id: flashinfer-workspace-too-small
title: FlashInfer's workspace is too small for this batch
category: gpu-memory
confidence: high
match:
  - message: '(?:Failed to allocate|Buffer overflow when allocating) memory for batch_(?:prefill|decode)_\w+ with size (?P<wanted_bytes>\d+)'
  - message: 'Out of workspace memory in AlignedAll'
compute: larger_workspace
explanation: Attention works in a buffer of fixed size, however much of the GPU is free. What it needs grows with the batch and with the attention heads on each GPU.
fixes:
  - summary: Enlarge the buffer to {workspace_mib} MiB.
    increase: {VLLM_FLASHINFER_WORKSPACE_BUFFER_SIZE: '{workspace_bytes}'}
    caveat: It takes that much of each GPU.
  - summary: Lower `--max-num-seqs`, or choose another attention backend.
  - summary: Upgrade to vLLM 0.11.1 or later, where the buffer's size can be set.
    when: {vllm_version: set}
    upgrade_to: 0.11.1
references:
  - https://github.com/vllm-project/vllm/issues/25342
  - https://github.com/vllm-project/vllm/issues/40023
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/attention/backends/flashinfer.py
  - https://github.com/vllm-project/vllm/issues/6166
examples:
  - log: |
      INFO 10-01 08:00:00 [api_server.py:1839] vLLM API server version 0.19.1
      RuntimeError: Error in function 'aligned_alloc' at /src/flashinfer/allocator.h:49: Buffer overflow when allocating memory for batch_prefill_tmp_v with size 700000000 and alignment 16, but only 413138944 bytes available in AlignedAllocator.
    says: VLLM_FLASHINFER_WORKSPACE_BUFFER_SIZE=1610612736
    never_says: Upgrade
  - log: |
      INFO 10-01 08:00:00 [api_server.py:1839] vLLM API server version 0.10.2
      RuntimeError: Failed to allocate memory for batch_prefill_tmp_v with size 300000000 and alignment 16 in AlignedAllocator
    says: 0.11.1
    never_says: WORKSPACE_BUFFER_SIZE
  - 'RuntimeError: Out of workspace memory in AlignedAlloactor'
near_misses:
  - 'RuntimeError: Buffer overflow when allocating memory for trtllm_gen_softmax_workspace with size 300000000 and alignment 16'
