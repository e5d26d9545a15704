id: no-platform-detected
title: vLLM found no device that this build can use
category: driver
confidence: high
match:
  - message: 'Failed to infer device type|^Device string must not be empty'
  - exception: NotImplementedError
    raised_in: 'vllm/platforms/interface\.py'
    stated_by: 'No platform detected, vLLM is running on UnspecifiedPlatform'
  - message: '''UnspecifiedPlatform'' object has no attribute'
  - message: 'not enough values to unpack \(expected 2, got 1\)'
    frame: ':resolve_obj_by_qualname$'
collect: 'CUDA platform is not available because: (?P<reason>.{1,120})'
explanation: No GPU or driver is visible here, or the installed build is for other hardware. The default build is for NVIDIA GPUs, and does not fall back to the CPU.
details:
  - 'CUDA was ruled out with "{reason}".'
fixes:
  - summary: Check that this environment sees the GPU. A container needs `--gpus all`, a pod a GPU limit, and a cluster job a GPU node.
    steps: nvidia-smi -L
  - summary: Without an NVIDIA GPU, install vLLM's build or plugin for your hardware, such as the CPU or ROCm one.
  - summary: Have vLLM log why it ruled out each platform.
    unless: {reason: set}
    versions: '>=0.8.0'
    set: {VLLM_LOGGING_LEVEL: DEBUG}
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/device.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
examples:
  - 'RuntimeError: Failed to infer device type, please set the environment variable `VLLM_LOGGING_LEVEL=DEBUG` to turn on verbose logging to help debug the issue.'
  - |
    INFO 10-01 08:00:00 [__init__.py:243] No platform detected, vLLM is running on UnspecifiedPlatform
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/platforms/interface.py", line 200, in is_async_output_supported
        raise NotImplementedError
    NotImplementedError
  - "AttributeError: 'UnspecifiedPlatform' object has no attribute 'mem_get_info'"
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/utils.py", line 90, in resolve_obj_by_qualname
    ValueError: not enough values to unpack (expected 2, got 1)
near_misses:
  - |
    INFO 10-01 08:00:00 [__init__.py:243] No platform detected, vLLM is running on UnspecifiedPlatform
    ModuleNotFoundError: No module named 'pandas'
