id: invalid-config-field
title: '`{config}` does not accept `{field}` as it was given'
category: configuration
confidence: high
match:
  - message: 'validation errors? for (?P<config>\w+Config) (?P<field>[\w.]+) (?P<unknown>Unexpected keyword argument|Extra inputs are not permitted)'
    when: {config: '~^(?:Model|Cache|Parallel|Scheduler|Compilation|Speculative|LoRA|Load|KVTransfer|Pooler|MultiModal|StructuredOutputs|Decoding|Attention|EPLB|Kernel|Profiler|Reasoning|Observability|KVEvents)Config'}
  - message: 'validation errors? for (?P<config>\w+Config) (?P<field>[\w.]+?)(?:\.literal\[\S{1,900}\])? Input should be (?P<wanted>[^\[]{1,300}?)(?:, (?:unable to parse|got a) [\w ]{1,40})? \[type='
    when: {config: '~^(?:Model|Cache|Parallel|Scheduler|Compilation|Speculative|LoRA|Load|KVTransfer|Pooler|MultiModal|StructuredOutputs|Decoding|Attention|EPLB|Kernel|Profiler|Reasoning|Observability|KVEvents)Config'}
explanation: vLLM checks the keys and values of its configuration, and they change between releases.
details:
  - text: This release has no such key.
    when: {unknown: set}
fixes:
  - summary: Make `{field}` {wanted}.
  - summary: Remove `{field}`, or look up its name in the installed release's `{config}`.
    when: {unknown: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/compilation.py
examples:
  - log: |
      pydantic_core._pydantic_core.ValidationError: 1 validation error for CacheConfig
      gpu_memory_utilization
        Input should be less than or equal to 1 [type=less_than_equal, input_value=90, input_type=int]
    says: a fraction, not a percentage
  - log: |
      pydantic_core._pydantic_core.ValidationError: 1 validation error for CompilationConfig
      level
        Unexpected keyword argument [type=unexpected_keyword_argument, input_value=3, input_type=int]
    says: Write `mode`
  - log: |
      pydantic_core._pydantic_core.ValidationError: 1 validation error for ParallelConfig
      tensor_parallel_size
        Input should be a valid integer, unable to parse string as an integer [type=int_parsing, input_value='two', input_type=str]
    says: 'a valid integer.'
  - log: |
      pydantic_core._pydantic_core.ValidationError: 2 validation errors for ModelConfig
      dtype.literal['auto','bfloat16']
        Input should be 'auto' or 'bfloat16' [type=literal_error, input_value='bf16', input_type=str]
    says: '`bfloat16` in place of `bf16`'
near_misses:
  - |
    pydantic_core._pydantic_core.ValidationError: 1 validation error for TrainerConfig
    epochs
      Input should be a valid integer [type=int_parsing, input_value='x', input_type=str]
