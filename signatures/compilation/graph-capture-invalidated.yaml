id: graph-capture-invalidated
title: An earlier error spoiled the recording of a CUDA graph
category: compilation
confidence: low
last_resort: true
match:
  message: 'operation failed due to a previous error during capture'
explanation: Some operation failed while vLLM recorded a graph, and this is only the next call noticing. It may be one that graphs do not allow, or a lack of memory.
fixes:
  - summary: Run without CUDA graphs, which either works or shows the first error.
    set: {--enforce-eager: true}
    basis: test
  - summary: Look above this error, and in the other workers' output, for the first one.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/9341
examples:
  - 'RuntimeError: CUDA error: operation failed due to a previous error during capture'
near_misses:
  - 'RuntimeError: The operation failed due to a previous error in this stream'
