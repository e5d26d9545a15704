id: nccl-duplicate-gpu
title: Two ranks were given the same GPU
category: communication
confidence: high
refines: nccl-invalid-usage
match:
  - message: 'Duplicate GPU detected ?: rank (?P<first>\d+) and rank (?P<second>\d+)'
  - message: '[NR]CCL error'
    stated_by: 'Duplicate GPU detected ?: rank (?P<first>\d+) and rank (?P<second>\d+)'
explanation: NCCL needs a whole GPU for each rank, and ranks {first} and {second} are on one. MIG slices of one GPU count as the same GPU.
fixes:
  - summary: List as many different GPUs in `CUDA_VISIBLE_DEVICES` as there are ranks on the node, and start Ray only once on each node.
    steps: nvidia-smi -L; echo "$CUDA_VISIBLE_DEVICES"
  - summary: If a trainer sends weights to vLLM, give the two different GPUs.
references:
  - https://github.com/vllm-project/vllm/issues/17176
examples:
  - log: |
      box:41:41 [0] init.cc:943 NCCL WARN Duplicate GPU detected : rank 0 and rank 3 both on CUDA device 1a000
      RuntimeError: NCCL error: invalid usage (run with NCCL_DEBUG=WARN for details)
    says: ranks 0 and 3
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/torch/distributed/distributed_c10d.py", line 90, in all_reduce
    torch.distributed.DistBackendError: NCCL error in: NCCLUtils.cpp:77, invalid usage (run with NCCL_DEBUG=INFO for details), NCCL version 2.27.3
    Last error:
    Duplicate GPU detected : rank 1 and rank 0 both on CUDA device 1a000
near_misses:
  - 'RuntimeError: NCCL error: invalid usage (run with NCCL_DEBUG=WARN for details)'
