id: ascend-streams-exhausted
title: The NPU has too few streams for this many graphs
category: compilation
confidence: high
refines: [ascend-operator-failed, ascend-kernel-fault]
match:
  message: 'CaptureBegin.{0,80}error code is 20700[58]|(?i:stream resources are insufficient|Insufficient_Stream_Resources|Alloc sq cq fail)'
explanation: Each captured graph takes streams, of which a device has about 2,000. Piecewise capture makes a graph for every layer and every batch size. The message may blame memory or disk space, which play no part.
fixes:
  - summary: Capture whole graphs, and only for decoding.
    set: {--compilation-config: {cudagraph_mode: FULL_DECODE_ONLY}}
  - summary: Capture fewer batch sizes.
    set: {--compilation-config: {cudagraph_capture_sizes: [1, 4, 16]}}
    caveat: Larger batches then run without graphs.
  - summary: Upgrade the Ascend HDK to 25.5.1 or later.
    when: {whole_message: '~(?i)Alloc sq cq fail|207005'}
  - summary: Run without graphs.
    set: {--enforce-eager: true}
references:
  - https://github.com/vllm-project/vllm-ascend/issues/9691
  - https://github.com/vllm-project/vllm-ascend/issues/8393
  - https://github.com/vllm-project/vllm-ascend/pull/10555
examples:
  - log: 'RuntimeError: capture_begin:NPUGraph.cpp:230 NPU function error: c10_npu::acl::AclmdlRICaptureBegin(capture_stream_, capture_mode), error code is 207008'
    says: 'FULL_DECODE_ONLY'
    never_says: 'HDK'
near_misses:
  - 'RuntimeError: NPU function error: c10_npu::acl::AclmdlRICaptureBegin(capture_stream_, capture_mode), error code is 107000'
