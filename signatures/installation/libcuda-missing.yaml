id: libcuda-missing
title: The NVIDIA driver's library `libcuda.so.1` cannot be found
category: installation
refines: custom-op-missing
match:
  - message: 'libcuda\.so(?:\.1)?: cannot open shared object file'
    not_message: '^(?:Failed to import|Could not load dynamic library)'
  - message: '''_OpNamespace'' ''_\w+'' object has no attribute'
    stated_by: 'Failed to import from vllm\._C.{0,40}libcuda\.so\.1: cannot open'
explanation: This is vLLM's CUDA build, and the library comes with the driver, not from pip. The machine has no NVIDIA driver, or the container or job was given no GPU.
fixes:
  - summary: Give the container or job a GPU (`docker run --gpus all`, an `nvidia.com/gpu` limit, or Slurm's `--gres`), and check that the driver shows there.
    unless: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend]}
    steps: nvidia-smi; ldconfig -p | grep libcuda
  - summary: If `nvidia-smi` works, add the driver's folder to `LD_LIBRARY_PATH`; on GKE it is `/usr/local/nvidia/lib64`.
    unless: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend]}
  - summary: On a machine without an NVIDIA GPU, install the vLLM build for its device.
references:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/platforms/cuda.py
examples:
  - 'ImportError: libcuda.so.1: cannot open shared object file: No such file or directory'
  - |
    WARNING 03-04 10:00:00 _custom_ops.py:14] Failed to import from vllm._C with ImportError('libcuda.so.1: cannot open shared object file: No such file or directory')
    AttributeError: '_OpNamespace' '_C' object has no attribute 'rms_norm'
near_misses:
  - "WARNING 03-04 10:00:00 _custom_ops.py:14] Failed to import from vllm._C with ImportError('libcuda.so.1: cannot open shared object file: No such file or directory')"
