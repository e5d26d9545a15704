id: in-the-compiler
title: Compiling the model failed
role: hint
category: compilation
rank: 30
match:
  - exception: 'BackendCompilerFailed|InductorError|Unsupported|TorchRuntimeError|InternalTorchDynamoError|CompilationError|OutOfResources|ConstraintViolationError|GuardOnDataDependentSymNode'
  - frame: 'torch/_inductor/(?:compile_fx|codecache|async_compile|graph)\.py|torch/_dynamo/(?:convert_frame|symbolic_convert)\.py|triton/(?:compiler/|runtime/(?:build|cache)\.py)|(?:flashinfer|aiter)/jit/'
  - message: '\.(?:cu|cuh|cpp|cc|c|h|hpp|py)[:(]\d+\S* (?:fatal )?error|^(?:nvcc|ptxas)\b|LLVM ERROR|[Ff]ailed to compile|Ninja build|PassManager|from Triton|stack frame size|stream is capturing|during capture'
  - raised_in: 'vllm/compilation/(?:caching|backends|compiler_interface|passes/)'
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/compilation/compiler_interface.py
examples:
  - |
    torch._dynamo.exc.InternalTorchDynamoError: an odd thing happened
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/flashinfer/jit/core.py", line 9, in build
    RuntimeError: an odd thing happened
  - |
    RuntimeError: failed to compile the flux kernel
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/compilation/caching.py", line 9, in __call__
    AssertionError: an odd thing happened
near_misses:
  - |
    RuntimeError: failed to complete the flux
