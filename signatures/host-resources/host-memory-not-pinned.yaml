id: host-memory-not-pinned
title: The driver could not pin this much host memory
category: host-resources
refines: [out-of-memory, out-of-memory-warming-up, out-of-memory-kv-cache]
match:
  - message: '^cudaHostRegister failed: '
  # The failed call leaves its error behind, for an unrelated call to report.
  - message: '^(?:CUDA|HIP) error: (?:out of memory|invalid argument)'
    evidence: 'cudaHostRegister failed (?:for rank|\(code)'
    phase: [allocating-kv-cache, capturing-graphs, warming-up]
explanation: Offloading pins one large region of RAM for the GPU to reach. Drivers refuse regions from about 512 GiB, some from 128 GiB, and the error may then be reported as the GPU's.
fixes:
  - summary: Offload less, by halving `cpu_bytes_to_use` or the offloading size.
  - summary: Lift the limit on locked memory; in Docker, with `--ulimit memlock=-1`.
    steps: ulimit -l
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/51080
  - https://github.com/vllm-project/vllm/issues/52656
  - https://github.com/vllm-project/vllm/pull/51081
examples:
  - 'RuntimeError: cudaHostRegister failed: cudaError.cudaErrorMemoryAllocation'
  - |
    WARNING 03-04 10:00:00 [core.py:90] cudaHostRegister failed for rank=0 (code=2)
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 90, in compile_or_warm_up_model
    torch.AcceleratorError: CUDA error: out of memory
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 90, in compile_or_warm_up_model
    torch.AcceleratorError: CUDA error: out of memory
