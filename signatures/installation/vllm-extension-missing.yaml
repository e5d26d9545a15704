id: vllm-extension-missing
title: vLLM's compiled kernels are missing
category: installation
confidence: high
refines: [custom-op-missing, vllm-api-moved]
match:
  - message: 'No module named [''"‘]?vllm\._(?:\w+_)?C(?:_\w+)?\b|cannot import name ''(?:_C|cuda_utils|(?:activation|attention|cache)_ops)'' from (?:partially initialized module )?''vllm'''
    not_frame: 'collect_env\.py:'
  - message: 'No module named [''"‘]?vllm\._C\b'
    frame: 'collect_env\.py:'
    # The environment report is often run in a checkout, beside an installation that fails differently.
    absent: 'ImportError: '
  - message: '''_OpNamespace'' ''_(?:\w+_)?C\w*'' object has no attribute|name ''(?:vllm_ops|vllm_cache_ops|ops)'' is not defined'
    evidence: 'Failed to import from vllm\._C\w*(?: with|:) ModuleNotFoundError'
  - message: 'module ''vllm'' has no attribute ''_(?:\w+_)?C(?:_\w+)?''|from ''vllm\._(?:\w+_)?C(?:_\w+)?'' \(unknown location\)|cannot import name ''_(?:\w+_)?C_?\w*'' from ''vllm'''
explanation: >-
  Python found vLLM's source without the extension that is compiled from it. Either a checkout in the working
  directory hides the installed package, or the installation built no kernels, as on native Windows.
fixes:
  - summary: Run from a directory with no `vllm` folder in it, and check which copy is imported.
    steps: python -c 'import importlib.util as u; print(u.find_spec("vllm").origin)'
  - summary: To work in a checkout, install it there with prebuilt kernels.
    versions: '>=0.6.5'
    unless: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend]}
    steps: VLLM_USE_PRECOMPILED=1 pip install -e .
  - summary: To work in a checkout, build it for your device, with `VLLM_TARGET_DEVICE` set to match.
    when: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend]}
  - summary: On Windows, install vLLM inside WSL 2 or use its Docker image.
    unless: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend]}
references:
  - https://github.com/vllm-project/vllm/issues/11037
  - https://github.com/vllm-project/vllm/issues/15286
examples:
  - "ModuleNotFoundError: No module named 'vllm._C'"
  - "ModuleNotFoundError: No module named 'vllm._C_stable_libtorch'"
  - |
    WARNING 03-04 10:00:00 _custom_ops.py:14] Failed to import from vllm._C with ModuleNotFoundError("No module named 'vllm._C'")
    AttributeError: '_OpNamespace' '_C' object has no attribute 'rms_norm'
  - |
    Traceback (most recent call last):
      File "/srv/vllm/collect_env.py", line 90, in get_vllm_version
        import vllm
    ModuleNotFoundError: No module named 'vllm._C'
  - |
    AttributeError: module 'vllm' has no attribute '_C'
near_misses:
  - "ModuleNotFoundError: No module named 'vllm._version'"
