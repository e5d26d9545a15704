id: out-of-memory-at-start
title: The GPU was full before vLLM loaded anything
category: gpu-memory
confidence: high
refines: out-of-memory
match:
  - fits: out-of-memory
    frame: ':(?:init_device|init_\w*distributed_environment)$'
compute: process_lister
explanation: There was no room even to set up the device. Another job holds it, or the workers of an earlier run are still alive.
fixes:
  - summary: Stop the processes that hold the GPU (`{process_lister}` lists them); an earlier run's are named `VLLM::…` or `python`.
  - summary: Choose free GPUs with `CUDA_VISIBLE_DEVICES`.
    unless: {platform: [xpu, ascend, hpu]}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/worker/gpu_worker.py
examples:
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 200, in init_device
          current_platform.set_device(self.device)
      torch.AcceleratorError: CUDA error: out of memory
    says: nvidia-smi
    never_says: --gpu-memory-utilization
  - |
    box:41:41 [0] include/alloc.h:123 NCCL WARN Cuda failure 2 'out of memory'
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 90, in init_worker_distributed_environment
    RuntimeError: NCCL error: unhandled cuda error (run with NCCL_DEBUG=INFO for details)
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 200, in init_device
        current_platform.set_device(self.device)
    torch.AcceleratorError: CUDA error: invalid device ordinal
