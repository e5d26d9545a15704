id: daemonic-parent
title: vLLM was started inside a daemon process
category: configuration
confidence: high
match:
  message: 'daemonic processes are not allowed to have children'
explanation: Python lets no daemon process start others, and vLLM starts its engine and workers as processes. The workers of `multiprocessing.Pool` and of Celery are daemons.
fixes:
  - summary: Run vLLM in a `multiprocessing.Process(daemon=False)` or a `ProcessPoolExecutor`.
  - summary: On one GPU, keep the engine in the calling process.
    unless: {tensor_parallel_size: '>1', pipeline_parallel_size: '>1', entrypoint: server}
    versions: '>=0.8.0'
    set: {VLLM_ENABLE_V1_MULTIPROCESSING: 0}
    caveat: This works for `LLM(...)`, and not for the asynchronous engine.
references:
  - https://github.com/vllm-project/vllm/issues/18308
examples:
  - |
    AssertionError: daemonic processes are not allowed to have children
near_misses:
  - |
    AssertionError: daemonic processes are not allowed to change their name
