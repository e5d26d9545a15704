id: setting-ignored
title: The setting `{setting}` has no effect in this run
role: warning
category: configuration
match:
  - message: '^(?P<setting>VLLM_\w+|--[a-z][\w-]+|max_parallel_loading_workers)\S* (?:is ignored|has no effect|is set, but .{0,200}ignoring it|is currently not supported and will be ignored)'
  - message: '^(?P<setting>VLLM_\w+|--[a-z][\w-]+)=\S+ was requested, but .{0,300}[Ff]alling back'
  - message: '^The environment variable (?P<setting>\w+) is deprecated and ignored'
explanation: vLLM started without it, for the reason that the warning gives.
fixes:
  - summary: Meet the condition that the warning names, or stop setting `{setting}`.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/engine/arg_utils.py
examples:
  - |
    WARNING 10-01 08:00:00 [flux.py:9] VLLM_PP_LAYER_PARTITION is ignored because of the flux
  - |
    WARNING 10-01 08:00:00 [flux.py:9] --linear-backend=flux was requested, but there is none; falling back
  - |
    WARNING 10-01 08:00:00 [flux.py:9] The environment variable VLLM_FLUX is deprecated and ignored
near_misses:
  - |
    WARNING 10-01 08:00:00 [flux.py:9] The flux is ignored because it has no effect
