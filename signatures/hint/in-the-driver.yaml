id: in-the-driver
title: The device could not be set up
role: hint
category: driver
rank: 24
match:
  - exception: 'NVMLError\w*|AmdSmi\w+'
  - frame: 'pynvml|torch/cuda/_{0,2}init_{0,2}\.py:(?:_lazy_init|set_device|get_device_\w+)$|torch_xla/.*:(?:xla_device|runtime_is_initialized)'
  - message: 'TPU initialization failed|TPU topology|CUDA (?:driver|initialization|unknown error)|No (?:CUDA|HIP) GPUs|NVIDIA driver|infer device type|NVML_SUCCESS|uncorrectable|DEVICE_LOST'
  - message: 'kernel image is invalid|unsupported toolchain|unsupported PTX'
  # Only the stand-in for "no device was found" leaves these methods out.
  - exception: NotImplementedError
    raised_in: 'vllm/platforms/interface\.py'
    unless: {platform: set}
fixes:
  - summary: The driver refuses a kernel, as it does one that was built with a newer CUDA than its own. Compare the two, and upgrade the driver.
    when: {whole_message: '~kernel image is invalid|unsupported (?:toolchain|PTX)'}
    unless: {platform: rocm}
    steps: nvidia-smi
  - summary: Check that the device works without vLLM, in the same environment.
    unless: {platform: [cpu, tpu, neuron, hpu, xpu, ascend], message: '~TPU|ordinal|num_gpus', whole_message: '~image is invalid|unsupported (?:toolchain|PTX)', raised_by: script}
    steps: python -c 'import torch; print(torch.ones(1, device="cuda"))'
  - summary: Check how many devices torch sees in the same environment; each worker needs its own.
    when: {message: '~ordinal|num_gpus'}
    steps: python -c 'import torch; print(torch.cuda.device_count())'
  - summary: Check that the device works without vLLM, in the same environment.
    when: {platform: xpu}
    steps: python -c 'import torch; print(torch.ones(1, device="xpu"))'
references:
  - https://github.com/vllm-project/vllm/issues/12390
examples:
  - log: |
      RuntimeError: the flux's kernel image is invalid
    says: upgrade the driver
    never_says: torch.ones
  - |
    pynvml.NVMLError: Timeout
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/torch/cuda/__init__.py", line 9, in _lazy_init
    RuntimeError: an odd thing happened
  - |
    RuntimeError: the CUDA driver said an odd thing
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/platforms/interface.py", line 9, in get_flux
    NotImplementedError
  - log: |
      RuntimeError: Failed to get the odd TPU topology
    never_says: "cuda"
near_misses:
  - |
    RuntimeError: TPU initialization is slow
