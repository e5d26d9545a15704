id: plugin-version-mismatch
title: '`{plugin}` was made for another release of vLLM'
category: installation
refines: config-attribute-missing
match:
  - exception: TypeError
    message: 'got an unexpected keyword argument|takes \d+ positional arguments? but|takes from \d+ to \d+ positional|missing \d+ required (?:positional|keyword-only) argument'
    raised_in: '/(?P<plugin>vllm_(?!flash_attn)\w+|lmcache|tpu_inference)/'
  - message: '^module ''vllm[\w.]*'' has no attribute|^''(?:Vllm|Model|Cache|Parallel|Scheduler|Compilation)Config'' object has no attribute|^''SchedulerOutput'' object has no attribute'
    raised_in: '/(?P<plugin>vllm_(?!flash_attn)\w+|lmcache|tpu_inference)/'
explanation: Plugins call vLLM's inner functions and classes, which change with each minor release, and this one called something in a form that the installed vLLM does not have.
fixes:
  - summary: Install the vLLM release that this `{plugin}` names in its release notes; most device plugins share vLLM's minor version.
  - summary: Compare the installed versions.
    steps: pip list | grep -iE 'vllm|lmcache|tpu.inference'
    basis: test
references:
  - https://github.com/vllm-project/vllm-omni/issues/2859
  - https://github.com/vllm-project/vllm-ascend/issues/394
  - https://github.com/LMCache/LMCache/issues/1003
examples:
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm_ascend/worker/model_runner.py", line 90, in execute_model
      TypeError: TernForCausalLM.forward() got an unexpected keyword argument 'kv_caches'
    says: '`vllm_ascend`'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/lmcache/integration/vllm/vllm_v1_adapter.py", line 90, in __init__
    AttributeError: 'CacheConfig' object has no attribute 'swap_space'
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_model_runner.py", line 90, in execute_model
    TypeError: TernForCausalLM.forward() got an unexpected keyword argument 'kv_caches'
