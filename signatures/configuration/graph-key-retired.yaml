id: graph-key-retired
title: '`{key}` is no longer a key of the compilation config'
category: configuration
confidence: high
refines: invalid-config-field
match:
  message: 'validation errors? for CompilationConfig (?P<key>use_cudagraph|full_cuda_graph) Unexpected keyword argument'
explanation: One key, `cudagraph_mode`, has taken the place of both switches for CUDA graphs.
fixes:
  - summary: 'Write `"cudagraph_mode": "NONE"` in place of `{key}`.'
    when: {key: use_cudagraph, whole_message: '~input_value=False'}
  - summary: 'Write `"cudagraph_mode": "FULL"` in place of `{key}`.'
    when: {key: full_cuda_graph, whole_message: '~input_value=True'}
  - summary: Remove `{key}`, and let vLLM choose its `cudagraph_mode`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/config/compilation.py
examples:
  - log: |
      vllm serve: error: argument --compilation-config/-cc: 1 validation error for CompilationConfig
      use_cudagraph
        Unexpected keyword argument [type=unexpected_keyword_argument, input_value=False, input_type=bool]
    says: '"cudagraph_mode": "NONE"'
    never_says: [breakable, FULL]
near_misses:
  - |
    ValueError: 1 validation error for CompilationConfig level Unexpected keyword argument
