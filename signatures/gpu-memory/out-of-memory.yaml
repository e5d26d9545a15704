id: out-of-memory
title: The GPU ran out of memory
category: gpu-memory
confidence: high
match:
  - message: '(?:CUDA|HIP|XPU|NPU|OCL) out of memory|(?:CUDA|HIP|[Cc]uda|\[CUDA\]|\[HIP\])(?: driver| runtime)? ?(?:[Ee]rror|[Ff]ailure)?[^.]{0,16}out of memory'
  - message: '(?:CUBLAS|HIPBLAS|CUDNN|CUSOLVER|CUSPARSE)_STATUS_ALLOC_FAILED|CUDA_ERROR_OUT_OF_MEMORY|(?:cudaErrorMemoryAllocation|hipErrorOutOfMemory)|_OUT_OF_DEVICE_MEMORY|NVML_SUCCESS == r INTERNAL ASSERT FAILED'
  - line: '^(?:CUDA|HIP) out of memory\. Tried to allocate|^Failed: Cuda error \S+ .out of memory'
  - message: '^Allocation on device'
    exception: OutOfMemoryError
  - message: '[NR]CCL error'
    stated_by: 'NCCL WARN (?:Cuda failure (?:2 )?.out of memory|Failed to CUDA [cm]alloc)'
  - message: '[NR]CCL error.{0,400}Failed to CUDA [cm]alloc'
  - message: 'Memory_Allocation_Failure\(EL0004\)|error code is 207001\b'
compute: [memory_holders, process_lister, more_headroom, more_gpus, step_that_ran_out]
explanation: An allocation found no room on the device.
details:
  - text: The cure depends on what was running, which the log does not show.
    when: {likely_step: unset}
  - text: Tensors fill more of it than vLLM normally gives to the weights and the KV cache together, which points to the weights.
    when: {likely_step: loading, phase: unset}
  - text: It was raised in your own code, which gets only the memory that vLLM leaves.
    when: {raised_by: script, phase: [ready, serving]}
  - text: The last progress logged before it was the start of loading the weights.
    when: {phase: [building-model, loading-weights]}
  - text: The log shows that the weights had loaded.
    when: {phase: [profiling, allocating-kv-cache, capturing-graphs, warming-up]}
  - Other processes hold about {others_gib} of the GPU's {total_gib} GiB.
  - PyTorch has reserved {fragmented_gib} GiB that it can't use in one piece, so the memory is fragmented.
  - This process's tensors take {held_gib} of the GPU's {total_gib} GiB.
  - text: PyTorch hit this assertion in place of its out-of-memory report, as it does on MIG slices and some virtual GPUs.
    when: {message: '~NVML_SUCCESS'}
fixes:
  - summary: Stop the processes that hold {others_gib} GiB (`{process_lister}` lists them), or use a free GPU.
  - summary: Leave more room outside the KV cache with `--gpu-memory-utilization {lower_utilization}`.
    when: {phase: [allocating-kv-cache, capturing-graphs, warming-up, ready, serving]}
    lower: {--gpu-memory-utilization: '{lower_utilization}'}
  - summary: Lower `--gpu-memory-utilization` by 0.05 to 0.1, to leave more room outside the KV cache.
    when: {phase: [allocating-kv-cache, capturing-graphs, warming-up, ready, serving]}
    unless: {lower_utilization: set, --kv-cache-memory-bytes: set, --num-gpu-blocks-override: set}
  - summary: Split the model over {gpus_needed} GPUs, with `--tensor-parallel-size {wider_tensor_parallel_size}`.
    when: {phase: [building-model, loading-weights]}
    increase: {--tensor-parallel-size: '{wider_tensor_parallel_size}'}
    caveat: You need that many GPUs, and the size must divide the model's number of attention heads.
  - summary: Split the model over more GPUs with `--tensor-parallel-size`, or serve a quantized checkpoint.
    when: {likely_step: loading}
    caveat: A shorter context or another utilization can't shrink weights.
  - summary: If it failed while loading weights, split the model over more GPUs with `--tensor-parallel-size`, or serve a quantized checkpoint.
    when: {likely_step: unset}
    caveat: A shorter context or another utilization can't shrink weights.
  - summary: If the weights had loaded, lower `--gpu-memory-utilization` by 0.05 to 0.1, and `--max-num-seqs` and `--max-num-batched-tokens`, which size the working memory.
    when: {likely_step: unset}
    unless: {--kv-cache-memory-bytes: set, --num-gpu-blocks-override: set}
  - summary: Lower `--max-num-seqs` and `--max-num-batched-tokens`, which size vLLM's working memory.
    when: {phase: [profiling, allocating-kv-cache, capturing-graphs, warming-up, ready, serving]}
  - summary: Let PyTorch's allocator grow its segments instead of fragmenting.
    when: {fragmented_gib: set}
    unless: {--enable-sleep-mode: set, --kv-transfer-config: set, platform: [xpu, ascend], message: '~^[XN]PU'}
    set: {PYTORCH_CUDA_ALLOC_CONF: 'expandable_segments:True'}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/usage/troubleshooting.md
  - https://github.com/pytorch/pytorch/issues/112377
  - https://github.com/vllm-project/vllm/issues/8180
  - https://github.com/vllm-project/vllm-ascend/issues/13218
examples:
  - log: 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 512.00 MiB. GPU 0 has a total capacity of 24.00 GiB of which 100.00 MiB is free. Process 41 has 23.90 GiB memory in use. Of the allocated memory 23.40 GiB is allocated by PyTorch, and 20.00 MiB is reserved by PyTorch but unallocated.'
    says: [take 23.4 of the GPU's 24 GiB, --tensor-parallel-size]
    never_says: [Other processes, expandable_segments]
  - log: 'RuntimeError: NPU out of memory. Tried to allocate 1.00 GiB (NPU 0; 60.00 GiB total capacity; 20.00 GiB already allocated; 20.00 GiB current active; 512.00 MiB free; 20.50 GiB reserved in total by PyTorch)'
    says: [hold 39 GiB, npu-smi info]
  - 'RuntimeError: CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`'
  - 'RuntimeError: Triton Error [CUDA]: out of memory'
  - 'RuntimeError: HIP error: out of memory'
  - 'RuntimeError: UR backend failed. UR backend returns:39 (UR_RESULT_ERROR_OUT_OF_DEVICE_MEMORY)'
  - CUDA out of memory. Tried to allocate 20.00 MiB
  - "Failed: Cuda error /src/csrc/custom_all_reduce.cuh:400 'out of memory'"
  - log: |
      INFO 10-01 08:00:00 [core.py:210] init engine (profile, create kv cache, warmup model) took 30.00 seconds
      Traceback (most recent call last):
        File "/home/me/train.py", line 80, in <module>
          optimizer.step()
        File "/venv/site-packages/torch/optim/adam.py", line 200, in step
          self._init_group(group)
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
    says: [your own code, --gpu-memory-utilization]
    never_says: [loading weights, real batch]
  - log: |
      INFO 10-01 08:00:00 [gpu_model_runner.py:2600] Model loading took 14.2 GiB and 9.1 seconds
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
    says: [weights had loaded, Lower `--max-num-seqs`]
    never_says: [plays no part, If it]
  - |
    box:41:41 [0] include/alloc.h:123 NCCL WARN Cuda failure 2 'out of memory'
    RuntimeError: NCCL error: unhandled cuda error (run with NCCL_DEBUG=INFO for details)
  - 'torch.OutOfMemoryError: Allocation on device'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/torch/distributed/distributed_c10d.py", line 90, in all_reduce
    torch.distributed.DistBackendError: NCCL error in: NCCLUtils.cpp:77, unhandled cuda error (run with NCCL_DEBUG=INFO for details), NCCL version 2.27.3
    Last error:
    Failed to CUDA calloc 10485760 bytes
  - log: |
      INFO 03-04 10:00:00 [core.py:90] Starting to load model acme/large...
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
    says: 'Split the model'
    never_says: ['If it', '--max-num-seqs']
  - log: 'torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 1.00 GiB. GPU 0 has a total capacity of 80.00 GiB of which 70.00 MiB is free. Process 41 has 79.90 GiB memory in use. Of the allocated memory 79.30 GiB is allocated by PyTorch, and 70.00 MiB is reserved by PyTorch but unallocated.'
    says: 'points to the weights'
    never_says: 'If it'
  - 'RuntimeError: NPU function error: call aclnnMatmul failed, error code is 207001'
near_misses:
  - 'RuntimeError: Pinned buffer pool is out of memory'
  - 'fatal error: runtime: out of memory'
