id: feature-failed
title: A feature failed to start, and vLLM went on without it
role: warning
category: configuration
match:
  - message: '\b(?:is|are|endpoints) disabled(?::| because) (?:\w+ ){1,4}failed\b'
  - message: '(?: unusable \(|\(\w+Error: ).{1,500}\); falling back to '
  - message: '^(?:Cannot|Could not|Failed to) .{1,300}; (?:continuing without|falling back)\b[^:]{0,60}: '
  - message: '^\w+ endpoints disabled: '
explanation: The server is up, but it may be slower or lack a route. The warning gives the reason.
fixes:
  - summary: Remove the cause that the warning gives, if you need the feature; else nothing need change.
references:
  - https://github.com/vllm-project/vllm/blob/v0.36.0/vllm/model_executor/model_loader/ipc_weight_cache_loader.py
examples:
  - |
    WARNING 10-01 08:00:00 [flux.py:9] Flux is disabled because initialization failed: no gate
  - |
    WARNING 10-01 08:00:00 [flux.py:9] Flux cache unusable (no gate); falling back to disk loading
  - |
    WARNING 10-01 08:00:00 [flux.py:9] Cannot publish the flux; continuing without it: no gate
  - |
    WARNING 10-01 08:00:00 [flux.py:9] Flux endpoints disabled: no gate
near_misses:
  - |
    WARNING 10-01 08:00:00 [flux.py:9] Custom allreduce is disabled because your platform lacks GPU P2P capability or P2P test failed.
