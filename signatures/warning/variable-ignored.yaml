id: variable-ignored
title: vLLM ignores {variable}
role: warning
category: configuration
confidence: high
match:
  message: '^Unknown vLLM environment variable detected: (?P<variable>VLLM_\w+)'
  # What Kubernetes sets for a Service, and images for their build.
  not_message: '_SERVICE_(?:HOST|PORT)|_PORT_\d+_(?:TCP|UDP)|VLLM_\w+_PORT$|VLLM_(?:BUILD_\w+|IMAGE_TAG|VERSION|COMMIT)$'
table:
  key: variable
  rows:
    '~VLLM_(?:USE_FLASHINFER_MOE_\w+|FLASHINFER_MOE_BACKEND|MXFP4_USE_MARLIN)': {variable_successor: --moe-backend}
    '~VLLM_(?:NVFP4_GEMM_BACKEND|TEST_FORCE_FP8_MARLIN|USE_FBGEMM)': {variable_successor: --linear-backend}
    VLLM_MM_INPUT_CACHE_GIB: {variable_successor: --mm-processor-cache-gb}
compute: ignored_variable
explanation: This release reads no such variable, so whatever it was set for is not in effect.
details:
  - It was removed in {variable_removed_in}.
  - It came in {variable_added_in}.
fixes:
  - summary: Use `{variable_successor}` in its place.
    changes_from: variable_changes
  - summary: Make that choice with `{variable_successor}` instead.
    unless: {variable_changes: set}
  - summary: Stop setting {variable}, unless a plugin or a script of yours reads it.
    unless: {variable_successor: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/envs.py
examples:
  - log: |
      INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
      WARNING 10-01 08:00:00 [flux.py:9] Unknown vLLM environment variable detected: VLLM_ATTENTION_BACKEND
    says: [--attention-backend, removed in 0.15.0]
  - log: |
      WARNING 10-01 08:00:00 [flux.py:9] Unknown vLLM environment variable detected: VLLM_LOGING_LEVEL
    says: VLLM_LOGGING_LEVEL
near_misses:
  - |
    WARNING 10-01 08:00:00 [flux.py:9] Unknown vLLM environment variable detected: VLLM_SERVICE_HOST
