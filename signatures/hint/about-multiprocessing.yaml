id: about-multiprocessing
title: The script and vLLM start processes in ways that clash
role: hint
category: configuration
rank: 15
match:
  message: 'forked subprocess|bootstrapping phase|''spawn'' start method|daemonic processes are not allowed'
fixes:
  - summary: Put the script's work under `if __name__ == "__main__":`, and have vLLM spawn its workers.
    set: {VLLM_WORKER_MULTIPROC_METHOD: spawn}
    unless: {message: '~daemonic', entrypoint: server}
  - summary: Have vLLM spawn its workers.
    set: {VLLM_WORKER_MULTIPROC_METHOD: spawn}
    when: {entrypoint: server}
    unless: {message: '~daemonic'}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/design/multiprocessing.md
examples:
  - |
    RuntimeError: the flux device is unusable in a forked subprocess
  - log: |
      $ vllm serve org/m
      RuntimeError: the flux can't run in a forked subprocess
    says: "spawn"
    never_says: "script"
near_misses:
  - |
    RuntimeError: the daemonic processes have all ended
