id: torch-compile-failed
title: Compiling the model with torch.compile failed
category: compilation
match:
  - exception: 'BackendCompilerFailed|InductorError|InternalTorchDynamoError|LoweringException|CppCompileError|ConstraintViolationError'
    not_message: '(?i)out of memory|no space left|permission denied|read-only file|quota|CUDA error|Triton Error|^backend=|^[A-Z]\w+: '
  - message: '^Constraints violated \(|^C\+\+ compile error'
  - exception: '(?:Assertion|Attribute|Index|Key|Name|NotImplemented|Type)Error'
    frame: 'torch/_inductor/compile_fx\.py:(?:_compile_fx_inner|(?:fx_)?codegen_and_compile)$'
explanation: The failure is in the compiler, not in running the model. The usual causes are a stale cache, or a torch or Triton that is not the one vLLM pins.
fixes:
  - summary: Run without torch.compile.
    set: {--enforce-eager: true}
  - summary: Compile afresh.
    steps: rm -rf ~/.cache/vllm/torch_compile_cache /tmp/torchinductor_"$USER"
    basis: test
  - summary: Check that torch and Triton are the versions that vLLM requires.
    steps: pip check
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
examples:
  - 'torch._dynamo.exc.InternalTorchDynamoError: list index out of range'
  - "torch.fx.experimental.symbolic_shapes.ConstraintViolationError: Constraints violated (L['input_ids'].size()[0])!"
  - 'RuntimeError: C++ compile error'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/torch/_inductor/compile_fx.py", line 90, in codegen_and_compile
      File "/venv/site-packages/torch/_inductor/scheduler.py", line 90, in fuse_nodes
    KeyError: 'op12'
near_misses:
  - 'torch._inductor.exc.InductorError: OSError: [Errno 28] No space left on device'
