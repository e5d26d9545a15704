id: xpu-context-spans-gpus
title: Intel's runtime can't use these GPUs together
category: driver
match:
  message: 'backend (?:failed with error|returns): ?2147483646 \(UR_RESULT_ERROR_UNKNOWN\)'
  unless: {phase: [profiling, capturing-graphs, warming-up, ready, serving]}
explanation: >-
  At the start, this status usually means that Level Zero could not make one context for several Arc GPUs, although
  each works alone. Reports tie it to oneAPI 2025.3, which torch 2.10 brought, and to compute runtimes after 25.40.
fixes:
  - summary: Use the earlier Level Zero adapter.
    set: {SYCL_UR_USE_LEVEL_ZERO_V2: '0'}
    basis: test
  - summary: Install the newest Intel compute runtime where vLLM runs, or go back to 25.40.
    basis: test
  - summary: If one GPU is enough, hide the others.
    unless: {tensor_parallel_size: '>1', pipeline_parallel_size: '>1', data_parallel_size: '>1'}
    set: {ONEAPI_DEVICE_SELECTOR: 'level_zero:0'}
references:
  - https://github.com/intel/llm-scaler/issues/347
  - https://github.com/intel/llm-scaler/issues/463
  - https://github.com/intel/compute-runtime/issues/921
  - https://github.com/vllm-project/vllm/issues/41663
examples:
  - log: 'RuntimeError: level_zero backend failed with error: 2147483646 (UR_RESULT_ERROR_UNKNOWN)'
    says: [SYCL_UR_USE_LEVEL_ZERO_V2=0, 'level_zero:0']
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 9, in execute_model
    RuntimeError: level_zero backend failed with error: 2147483646 (UR_RESULT_ERROR_UNKNOWN)
