id: request-fields-ignored
title: Requests ask for constrained output in fields that vLLM ignores
role: warning
category: request
confidence: high
match:
  message: '^Request contains the removed guided-decoding field|fields were present in the request but ignored: .{0,200}guided_'
explanation: The `guided_*` fields are gone, so these requests get free text.
fixes:
  - summary: 'Send the constraint under `structured_outputs`, as in `{"structured_outputs": {"json": …}}`, or in `response_format`.'
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/features/structured_outputs.md
examples:
  - |
    WARNING 10-01 08:00:00 [flux.py:9] The following fields were present in the request but ignored: {'guided_json'}
near_misses:
  - |
    WARNING 10-01 08:00:00 [flux.py:9] The following fields were present in the request but ignored: {'strict'}
