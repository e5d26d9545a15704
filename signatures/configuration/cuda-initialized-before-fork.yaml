id: cuda-initialized-before-fork
title: A worker was forked after the GPU had been initialized
category: configuration
confidence: high
match:
  message: 'Cannot re-initialize (?:CUDA|HIP|XPU|NPU) in forked subprocess'
explanation: Something in the parent process used the GPU before vLLM forked its workers, and a forked process can't use it after that. An import or a call such as `torch.cuda.is_available()` is enough.
fixes:
  - summary: Start the workers with `spawn`.
    set: {VLLM_WORKER_MULTIPROC_METHOD: spawn}
    caveat: A script then needs its vLLM code under `if __name__ == "__main__":`.
  - summary: Upgrade to vLLM 0.5.5 or later, whose API server spawns its engine process.
    versions: '==0.5.4'
    unless: {entrypoint: offline}
    upgrade_to: 0.5.5
  - summary: If your own code starts the process that runs vLLM, take it from `multiprocessing.get_context("spawn")`.
    unless: {entrypoint: server}
  - summary: Keep imports, plugins and calls that touch the GPU out of the process until the engine has started.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/design/multiprocessing.md
  - https://github.com/vllm-project/vllm/issues/12189
  - https://github.com/vllm-project/vllm/issues/7246
examples:
  - log: |
      RuntimeError: Cannot re-initialize CUDA in forked subprocess. To use CUDA with multiprocessing, you must use the 'spawn' start method
    says: VLLM_WORKER_MULTIPROC_METHOD=spawn
near_misses:
  - |
    RuntimeError: Cannot re-initialize the process group in forked subprocess.
