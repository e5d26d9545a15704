id: no-kernel-image
title: This build has no kernels for this GPU
category: hardware-support
confidence: high
refines: torch-compile-failed
match:
  # FlashAttention prints this and exits.
  - line: '^CUDA error \(\S{1,300}\): no kernel image is available'
  - message: 'no kernel image is available for execution on the device|cudaErrorNoKernelImageForDevice'
    not_message: 'HIP error'
collect: 'with CUDA capability (?P<gpu_target>sm_\d+) is not compatible with the current PyTorch'
compute: gpu_generation
explanation: vLLM, torch or an attention library was compiled for a list of GPU architectures, and this GPU is older or newer than those.
details:
  - The GPU is {gpu_name}.
  - torch itself lacks `{gpu_target}`.
fixes:
  - summary: Upgrade to a vLLM whose wheels and images include Blackwell GPUs.
    when: {gpu_generation: blackwell}
    upgrade_to: 0.9.2
    caveat: torch must be built for CUDA 12.8 or later too, which the default torch 2.7 is not.
  - summary: If you use LoRA, upgrade to a vLLM whose LoRA kernels do not need Ampere.
    when: {vllm_version: set}
    unless: {gpu_generation: [pascal, ampere-to-hopper, blackwell]}
    upgrade_to: 0.5.4
  - summary: For a V100, use a vLLM before 0.20.0, whose builds still include it.
    versions: '>=0.20.0'
    when: {gpu_generation: volta}
    steps: pip install 'vllm<0.20.0'
  - summary: Use a newer GPU; vLLM needs compute capability 7.0, and 7.5 from 0.20.0.
    when: {gpu_generation: pascal}
  - summary: Compare the GPU's compute capability with torch's list. If it is missing, install the same torch built for a CUDA version that has it.
    unless: {gpu_generation: pascal}
    steps: python -c 'import torch; print(torch.cuda.get_device_capability(), torch.cuda.get_arch_list())'
  - summary: If it is 10.0 or more (Blackwell, RTX 50), upgrade to a vLLM whose wheels and images include it.
    when: {gpu_generation: unset}
    upgrade_to: 0.9.2
  - summary: If it is 7.0 (a V100), use a vLLM before 0.20.0, whose builds still include it.
    versions: '>=0.20.0'
    when: {gpu_generation: unset}
    steps: pip install 'vllm<0.20.0'
  - summary: If torch covers it, build vLLM, or the library in the last frame, with `TORCH_CUDA_ARCH_LIST` set to that capability.
    unless: {gpu_generation: pascal}
references:
  - https://github.com/vllm-project/vllm/issues/18835
  - https://github.com/vllm-project/vllm/issues/5198
  - https://github.com/vllm-project/vllm/issues/13306
  - https://github.com/vllm-project/vllm/blob/v0.9.2/docker/Dockerfile
  - https://github.com/vllm-project/vllm/blob/v0.20.0/docker/Dockerfile
examples:
  - 'CUDA error (/src/flash_fwd_launch_template.h:180): no kernel image is available for execution on the device'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.8.5
      RuntimeError: CUDA error: no kernel image is available for execution on the device
    says: vllm>=0.9.2
  - log: |
      GPU 0: Tesla P40
      RuntimeError: CUDA error: no kernel image is available for execution on the device
    says: Use a newer GPU
    never_says: Blackwell
  - log: |
      GPU 0: Tesla V100-SXM2-32GB
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      RuntimeError: CUDA error: no kernel image is available for execution on the device
    says: vllm<0.20.0
    never_says: Blackwell
  - log: |
      INFO 03-04 10:00:00 [core.py:90] Resolved architecture: LlamaForCausalLM
      RuntimeError: CUDA error: no kernel image is available for execution on the device
    never_says: 'LlamaForCausalLM'
  - log: |
      NVIDIA GeForce RTX 5090 with CUDA capability sm_120 is not compatible with the current PyTorch installation.
      RuntimeError: CUDA error: no kernel image is available for execution on the device
    says: 'lacks `sm_120`'
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.22.0
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/v1/worker/gpu_worker.py", line 50, in init_device
      torch.AcceleratorError: CUDA error: no kernel image is available for execution on the device
    says: 'V100'
near_misses:
  - 'RuntimeError: Triton Error [CUDA]: device kernel image is invalid'
