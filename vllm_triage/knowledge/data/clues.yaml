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
  - {pattern: '/vllm/utils/__init__\.py', first: 0.9.2}
  - {pattern: '/vllm/entrypoints/launchers/', first: 0.29.0}
  - {pattern: '/vllm/entrypoints/openai/api_server\.py:build_async_engine_client', end: 0.29.0}
  - {pattern: '/vllm/entrypoints/openai/serving_chat\.py', end: 0.16.0}
  - {pattern: '/vllm/(?:entrypoints/openai/chat_completion|renderers)/', first: 0.16.0}
  - {pattern: '/vllm/entrypoints/openai/tool_parsers/', end: 0.14.0}
  - {pattern: '/vllm/tool_parsers/', first: 0.13.0}
  - {pattern: '/vllm/v1/worker/gpu/', first: 0.12.0}
  - {pattern: '/vllm/v1/worker/gpu_model_runner\.py', end: 0.34.0}
  - {pattern: '/vllm/v1/core/sched/', first: 0.8.2}
  - {pattern: '/vllm/v1/engine/processor\.py', end: 0.14.0}
  - {pattern: '/vllm/v1/engine/input_processor\.py', first: 0.12.0}
  - {pattern: '/vllm/v1/attention/ops/', first: 0.14.0}
  - {pattern: '/vllm/attention/backends/', end: 0.14.0}
  - {pattern: '/vllm/attention/layer\.py', end: 0.16.0}
  - {pattern: '/vllm/spec_decode/', end: 0.10.0}
  - {pattern: '/vllm/model_executor/guided_decoding/', end: 0.10.1}
  - {pattern: '/vllm/model_executor/layers/sampler\.py', end: 0.11.0}
  - {pattern: '/vllm/model_executor/kernels/', first: 0.17.0}
  - {pattern: '/vllm/model_executor/model_loader/loader\.py', end: 0.9.0}
  - {pattern: '/vllm/model_executor/model_loader/default_loader\.py', first: 0.9.0}
  - {pattern: '^Engine core initialization failed|^Worker failed with error', first: 0.8.4}
  - {pattern: '^Engine core initialization failed.{0,40}Failed core proc', first: 0.9.0}
  - {pattern: '^EngineCore (?:encountered a|failed to start)|^WorkerProc initialization failed due', first: 0.8.5}
  - {pattern: '^EngineCore hit an exception', first: 0.7.0, end: 0.8.5}
  - {pattern: '^Engine process failed to start', first: 0.6.2, end: 0.11.0}
  - {pattern: '^Background loop has errored|^Engine iteration timed out', end: 0.11.0}
  - {pattern: '^Free memory on device', first: 0.9.1}
  - {pattern: '^To serve at least one request', first: 0.7.0}

# In these two, the first that is found wins.
platforms:
  cpu: '/cpu_(?:worker|model_runner)\.py|/v1/worker/cpu/'
  tpu: 'tpu_(?:worker|model_runner|inference|commons)|torch_xla/'
  ascend: 'vllm_ascend/|torch_npu/'
  xpu: 'xpu_(?:worker|model_runner|communicator|ops)\.py|intel_extension_for_pytorch/|vllm_xpu_kernels/'
  hpu: 'hpu_(?:worker|model_runner)\.py|vllm_gaudi/'
  neuron: 'neuron(?:x_|_worker|_model_runner)|vllm_neuron/'
  rocm: 'rocm(?:\.py|_\w+\.py)|/aiter/|^HIP (?:error|out of)|^Memory access fault by GPU node|\bhip[A-Z]\w+ failed'

entrypoints:
  offline: 'vllm/entrypoints/llm\.py'
  server: '^A(?:PI|pi)Server|vllm/entrypoints/(?:cli/serve|(?:openai/)?api_server|launchers/)'

# vLLM's names for platforms, where ours differ. `oot` is any plugin's.
platform_names: {npu: ascend, oot: null}

# Facts that show a GPU which shares the machine's RAM. Only such machines have 119 to 122 GiB.
unified_memory:
  gpu_name: 'GB10|Thor|Orin|Jetson|Spark'
  compute_capability: '^(?:8\.7|11\.0|12\.1)$'
  gpu_memory_gib: '^(?:119|12[0-2])\.'
