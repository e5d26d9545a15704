id: dependency-version-mismatch
title: The installed `{package}` is not the version that the code expects
category: installation
match:
  - message: '^cannot import name ''(?P<name>\w+)'' from ''(?P<package>(?!vllm|transformers_modules)\w+)[\w.]*'' \([^()]{0,300}-packages/'
  - message: '^cannot import name ''(?P<name>\w+)'' from ''(?P<package>\w+)'
    when: {package: '~^(?:torch|transformers|huggingface_hub|outlines\w*|xgrammar|flashinfer|flash_attn|xformers|triton_kernels|compressed_tensors|mistral_common|openai|pydantic\w*|typing_extensions|ray|numpy|aiter)$'}
  - message: '^No module named ''(?P<name>(?P<package>\w+)\.[\w.]+)'''
    when: {package: '~^(?:torch|transformers|huggingface_hub|outlines\w*|xgrammar|flashinfer|flash_attn|xformers|triton_kernels|compressed_tensors|mistral_common|openai|pydantic\w*|ray|numpy|aiter|lmcache|torchao)$'}
  - message: '^module ''(?P<package>torch|transformers|outlines\w*|xgrammar|flashinfer|xformers|pynvml|ray|numpy|cv2|aiter|deep_gemm|openai|torch_xla|torch_npu)(?:\.[\w.]+)?'' has no attribute ''(?P<name>\w+)'''
    unless: {raised_by: script}
  - message: 'type object ''(?P<package>xgrammar)\.[\w.]+'' has no attribute ''(?P<name>\w+)'''
  # vLLM's adapter for a library calls it with an argument that this version lacks.
  - message: 'got an unexpected keyword argument ''(?P<name>\w+)'''
    raised_in: '/vllm/.*(?P<package>flashinfer|xgrammar|deep_gemm|aiter)\w*\.py:'
    not_message: '^(?:FlashInfer|Aiter|Xgrammar|DeepGemm)\w+\.'
compute: [pinned_torch, package_source]
explanation: It has no `{name}`, so it is older or newer than the one that the importing code was written for.
details:
  - {text: 'vLLM {vllm_version} is built for torch {pinned_torch}.', when: {package: torch}}
fixes:
  - summary: Uninstall the separate FlashAttention, which vLLM on NVIDIA GPUs does not need; version 4 and old ones lack this module.
    when: {name: '~^flash_attn\.ops', raised_by: vllm}
    unless: {platform: [rocm, xpu, ascend]}
    steps: pip uninstall flash-attn flash-attn-4
    caveat: Other programs in this environment may need it.
  - summary: Upgrade to vLLM 0.24.0 or later, which does without that module.
    when: {name: '~^flash_attn\.ops', raised_by: vllm}
    upgrade_to: 0.24.0
  - summary: Install the version that vLLM {vllm_version} pins.
    when: {raised_by: [vllm, unset]}
    unless: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend]}
    steps: pip install {pinned_version}
  - summary: Let pip bring back the versions that the installed vLLM asks for. It leaves vLLM itself as it is.
    when: {raised_by: [vllm, transformers]}
    unless: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend], pinned_version: set, package: '~torch|triton|flash_attn|aiter|deep_gemm|lmcache'}
    steps: pip install vllm
    basis: test
    caveat: It changes nothing where the installed version is within vLLM's bounds.
  - summary: List the requirements that are broken, and install the versions that they name.
    basis: test
    steps: pip check
  - summary: Upgrade `{raised_by}`, which asks for `{name}`; or uninstall it, if vLLM does not need it.
    unless: {raised_by: [vllm, script, remote-code, python, generated, torch, transformers]}
  - summary: If no requirement is broken, go back to the `{distribution}` of the day when this vLLM was released.
    unless: {pinned_version: set, raised_by: remote-code, platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend]}
    steps: uv pip install --exclude-newer {released_on} --reinstall-package {distribution} {required_version}
  - summary: If no requirement is broken, install the `{package}` that was current when this vLLM was released; vLLM leaves many versions open.
    unless: {package: torch, raised_by: remote-code, released_on: set}
  - summary: Install the `{package}` version that the model's card names.
    when: {raised_by: remote-code}
  - summary: Install vLLM in a fresh virtual environment, and add other packages only after it works.
references:
  - https://github.com/vllm-project/vllm/issues/3139
  - https://github.com/vllm-project/vllm/blob/v0.35.0/requirements/common.txt
  - https://github.com/vllm-project/vllm/issues/42675
examples:
  - "ModuleNotFoundError: No module named 'outlines.fsm'"
  - "ImportError: cannot import name 'Gemma3Config' from 'transformers' (/opt/env/lib/python3.12/site-packages/transformers/__init__.py)"
  - "AttributeError: module 'torch.library' has no attribute 'register_fake'"
  - |
    ImportError: cannot import name 'TokenizerMode' from 'mistral_common.tokens'
  - |
    AttributeError: type object 'xgrammar.xgrammar_bindings.TokenizerInfo' has no attribute 'from_huggingface'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.0
      AttributeError: module 'flashinfer.comm' has no attribute 'allreduce_fusion'
    says: 'flashinfer-python==0.6.11.post2'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.0
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/attention/backends/flashinfer.py", line 90, in build
      TypeError: BatchDecodeWithPagedKVCacheWrapper.plan() got an unexpected keyword argument 'o_data_type'
    says: 'flashinfer-python==0.6.11.post2'
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/trainkit/rollout.py", line 90, in <module>
      ImportError: cannot import name 'HfFolder' from 'huggingface_hub' (/venv/site-packages/huggingface_hub/__init__.py)
    says: 'Upgrade `trainkit`'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.23.0
      ImportError: cannot import name 'ResponseTool' from 'openai.types.responses'
    says: '--exclude-newer 2026-06-13 --reinstall-package openai'
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.19.0
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/layers/rotary_embedding/common.py", line 50, in __init__
      ModuleNotFoundError: No module named 'flash_attn.ops'
    says: 'pip uninstall flash-attn flash-attn-4'
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/entrypoints/protocol.py", line 9, in <module>
      ModuleNotFoundError: No module named 'openai.types.responses'
    says: Let pip bring back
near_misses:
  - "ImportError: cannot import name 'settings' from 'app' (/srv/app/__init__.py)"
