id: reworded-error
title: A library wrapped the error
role: wrapper
match:
  - message: '^\d+ validation errors? for \S+ (?:\S+ )?(?:Value error|Assertion failed), (?P<inner>.+?)(?: \[type=.*)?$'
  - message: '^backend=\S+ raised: (?P<inner_exception>\w+): (?P<inner>.+?)(?: (?:While executing|Set TORCH(?:DYNAMO|_LOGS)).*)?$'
  - exception: 'InductorError|LoweringException|SubprocException'
    message: '^(?P<inner_exception>[A-Z]\w+): (?P<inner>.+?)(?: Set TORCH(?:DYNAMO|_LOGS).*)?$'
  - message: '^Error in model execution(?: \(input dumped to [^)]*\))?: ?(?P<inner>.*)'
  - message: '^Call to \w+ method failed: (?P<inner>.+)'
references:
  - https://github.com/vllm-project/vllm/blob/v0.6.6/vllm/worker/model_runner_base.py
examples:
  - |
    pydantic_core._pydantic_core.ValidationError: 1 validation error for ModelConfig
      Value error, The pool is too deep [type=value_error, input_type=ArgsKwargs]
  - |
    torch._dynamo.exc.BackendCompilerFailed: backend='inductor' raised: ValueError: the pool is too deep
  - |
    torch._inductor.exc.InductorError: ValueError: the pool is too deep
  - |
    RuntimeError: Error in model execution: the pool is too deep
  - |
    Exception: Call to add_lora method failed: the pool is too deep
near_misses:
  - |
    pydantic_core._pydantic_core.ValidationError: 1 validation error for Request
    prompt
      Field required [type=missing]
