id: stall-kernel-tuning
title: Tuning the kernels has not finished
role: wait
category: kernel
rank: 40
match:
  observation: stall
  when: {work: [autotune, gemm-warmup]}
explanation: vLLM builds and times many kernels here, which takes minutes for a large model. The engine's line about shared memory appears all the while, and is harmless as long as the bar moves.
details:
  - text: The bar was still moving, at {bar}.
    when: {is_advancing: true}
fixes:
  - summary: Give it more time, also in any start-up probe, and keep ~/.cache between starts.
    when: {is_advancing: true}
  - summary: Skip FlashInfer's autotuning.
    when: {work: autotune}
    set: {--enable-flashinfer-autotune: false}
    caveat: Some kernels may then be slower.
  - summary: Skip DeepGEMM's warm-up.
    when: {work: gemm-warmup}
    set: {VLLM_DEEP_GEMM_WARMUP: skip}
    caveat: Its kernels are then built during the first requests.
  - summary: Run without DeepGEMM.
    when: {work: gemm-warmup}
    set: {VLLM_USE_DEEP_GEMM: 0}
  - summary: While it waits, see what each process is doing.
    unless: {has_stacks: true}
    steps: vllm-triage inspect
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/model_executor/warmup/kernel_warmup.py
examples:
  - log: |
      (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
      2026-10-01 08:00:30,100 - INFO - autotuner.py:9 - flashinfer.jit: [Autotuner]: Autotuning process starts ...
      (EngineCore pid=2) INFO 10-01 08:02:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
      (EngineCore pid=2) INFO 10-01 08:04:00 [shm_broadcast.py:9] No available shared memory broadcast block found in 60 seconds.
    says: [--no-enable-flashinfer-autotune]
near_misses:
  - |
    (APIServer pid=1) INFO 10-01 08:00:00 [api_server.py:9] vLLM API server version 0.20.0
    2026-10-01 08:00:30,100 - INFO - autotuner.py:9 - flashinfer.jit: [Autotuner]: Autotuning process ends
