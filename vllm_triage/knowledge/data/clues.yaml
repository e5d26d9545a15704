# What the look of a log gives away. Patterns see header styles, process names, `path:function` frames
# and the starts of messages, one a line.

# `first` is the first release that looks so, and `end` the first that no longer does.
releases:
  - {pattern: '^header origin', end: 0.8.0}
  - {pattern: '^header \[origin', first: 0.8.0}
  - {pattern: '^VllmWorkerProcess$', end: 0.11.0}
  - {pattern: '^VllmWorker rank=', first: 0.6.5, end: 0.10.1}
  - {pattern: '^VllmWorker [TP]P', first: 0.10.1, end: 0.10.2}
  - {pattern: '^EngineCore_\d', first: 0.8.0, end: 0.10.2}
  - {pattern: '^APIServer$', first: 0.10.1}
  - {pattern: '^(?:Worker_[A-Z]|EngineCore_DP)', first: 0.10.2}
  - {pattern: '/vllm/v1/', first: 0.6.4}
  - {pattern: '/vllm/(?:engine/multiprocessing/|worker/(?:model_runner|worker)\.py|core/scheduler\.py)', end: 0.11.0}
  - {pattern: '/vllm/executor/', end: 0.11.1}
  - {pattern: '/vllm/config\.py', end: 0.10.1}
  - {pattern: '/vllm/config/', first: 0.10.1}
  - {pattern: '/vllm/utils\.py', end: 0.9.2}

# In these two, the first that is found wins.
platforms:
  cpu: 'cpu_(?:worker|model_runner)\.py'
  tpu: 'tpu_(?:worker|model_runner|inference|commons)|torch_xla/'
  ascend: 'vllm_ascend/|torch_npu/'
  xpu: 'xpu_(?:worker|model_runner)\.py'
  hpu: 'hpu_(?:worker|model_runner)\.py|vllm_gaudi/'
  neuron: 'neuron(?:x_|_worker|_model_runner)|vllm_neuron/'
  rocm: 'rocm(?:\.py|_\w+\.py)|/aiter/|^HIP (?:error|out of)'

entrypoints:
  offline: 'vllm/entrypoints/llm\.py'
  server: '^A(?:PI|pi)Server|vllm/entrypoints/(?:cli/serve|(?:openai/)?api_server|launchers/)'

# vLLM's names for platforms, where ours differ. `oot` is any plugin's.
platform_names: {npu: ascend, oot: null}
