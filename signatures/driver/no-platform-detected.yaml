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
    unless: {--worker-extension-cls: '~^[^.]+$', --worker-cls: '~^[^.]+$', --scheduler-cls: '~^[^.]+$'}
collect:
  - 'CUDA platform is not available because: (?P<reason>.{1,120})'
  - '(?P<no_libcuda>libcuda\.so\.1): cannot open shared object'
  - '(?P<intel_build>XPU [Dd]evice count is zero)'
  - '(?P<amd_build>AMDSMI_STATUS_|amdsmi_init)'
explanation: No GPU or driver is visible here, or the installed build is for other hardware. The default build is for NVIDIA GPUs, and does not fall back to the CPU.
details:
  - 'CUDA was ruled out with "{reason}".'
fixes:
  - summary: Load oneAPI's environment before vLLM starts, and give a container `/dev/dri` and the group that owns it; this Intel build of torch sees no GPU.
    when: {intel_build: set}
    steps: [source /opt/intel/oneapi/setvars.sh, sycl-ls]
  - summary: Give a container `/dev/kfd`, `/dev/dri` and the groups `video` and `render`; AMD's library found no driver.
    when: {amd_build: set}
    steps: amd-smi list
  - summary: Check that this environment sees the GPU. A container needs `--gpus all`, a pod a GPU limit, and a cluster job a GPU node.
    unless: {intel_build: set, amd_build: set}
    steps: nvidia-smi -L
  - summary: If the pod has a GPU, put the driver's folder on the library path; GKE mounts it where some images don't look.
    when: {no_libcuda: set}
    set: {LD_LIBRARY_PATH: '/usr/local/nvidia/lib64:/usr/local/cuda/lib64'}
    basis: test
  - summary: Without an NVIDIA GPU, install vLLM's build or plugin for your hardware, such as the CPU or ROCm one.
  - summary: Have vLLM log why it ruled out each platform.
    unless: {reason: set}
    versions: '>=0.8.0'
    set: {VLLM_LOGGING_LEVEL: DEBUG}
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/device.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
  - https://github.com/vllm-project/vllm/pull/47578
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
  - log: |
      /opt/torch/xpu/__init__.py:74: UserWarning: XPU device count is zero!
      RuntimeError: Failed to infer device type
    says: 'setvars.sh'
    never_says: 'nvidia-smi'
  - log: |
      DEBUG 06-10 10:00:00 [__init__.py:90] ROCm platform is not available because: 34 | AMDSMI_STATUS_DRIVER_NOT_LOADED
      RuntimeError: Failed to infer device type
    says: '/dev/kfd'
    never_says: 'nvidia-smi'
  - log: |
      WARNING 03-04 10:00:00 [_custom_ops.py:20] Failed to import from vllm._C with ImportError('libcuda.so.1: cannot open shared object file: No such file or directory')
      RuntimeError: Failed to infer device type
    says: "/usr/local/nvidia/lib64"
near_misses:
  - |
    INFO 10-01 08:00:00 [__init__.py:243] No platform detected, vLLM is running on UnspecifiedPlatform
    ModuleNotFoundError: No module named 'pandas'
