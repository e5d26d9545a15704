id: out-of-memory-loading
title: The weights do not fit in the GPU's free memory
category: gpu-memory
confidence: high
refines: out-of-memory
match:
  - fits: out-of-memory
    phase: [building-model, loading-weights]
    # The last line of progress alone does not show that the error belongs to that step.
    frame: ':(?:_?load_weights|process_weights_after_loading|\w*weights_iterator|_?initialize_model|load_model|get_model)$'
  - fits: out-of-memory
    frame: 'vllm/.*:create_weights$'
  - message: '^Failed to load model - not enough GPU memory|^Failed to create unquantized linear weights'
compute: [memory_holders, process_lister, more_gpus]
explanation: It ran out before any KV cache existed, so neither `--max-model-len` nor `--gpu-memory-utilization` can help.
details:
  - Other processes hold about {others_gib} of the GPU's {total_gib} GiB.
  - PyTorch has reserved {fragmented_gib} GiB that it can't use in one piece, so the memory is fragmented.
  - This process's tensors take {held_gib} of the GPU's {total_gib} GiB.
  - text: PyTorch hit this assertion in place of its out-of-memory report, as it does on MIG slices and some virtual GPUs.
    when: {message: '~NVML_SUCCESS'}
  - The checkpoint takes {checkpoint_gib} GiB.
fixes:
  - summary: Stop the processes that hold {others_gib} GiB (`{process_lister}` lists them), or use a free GPU.
  - summary: Use the default loader; this one stages whole files on the GPU, beside the weights.
    when: {--load-format: [fastsafetensors, instanttensor]}
    remove: --load-format
  # A lone small card is seldom one of several.
  - summary: Serve a quantized checkpoint of the model (FP8 halves 16-bit weights; AWQ and GPTQ quarter them), or a smaller model.
    when: {gpu_memory_gib: '<=16', tensor_parallel_size: 1}
    unless: {gpu_count: '>1', quantization: set, model: '~(?i)fp8|fp4|awq|gptq|int[48]|[48]bit|w[48]a|gguf'}
    caveat: Quantization can lower accuracy.
  - summary: Split the model over {gpus_needed} GPUs, with `--tensor-parallel-size {wider_tensor_parallel_size}`.
    unless: {message: '~NVML_SUCCESS'}
    increase: {--tensor-parallel-size: '{wider_tensor_parallel_size}'}
    caveat: You need that many GPUs, and the size must divide the model's number of attention heads.
  - summary: On a MIG slice or virtual GPU, use a larger one or a whole GPU; a model can't be split over slices.
    when: {message: '~NVML_SUCCESS'}
  - summary: Split the model over more GPUs, with a larger `--tensor-parallel-size`.
    unless: {tensor_parallel_size: set, message: '~NVML_SUCCESS'}
  - summary: Serve a quantized checkpoint of the model (FP8 halves 16-bit weights; AWQ and GPTQ quarter them), or a smaller model.
    unless: {quantization: set, model: '~(?i)fp8|fp4|awq|gptq|int[48]|[48]bit|w[48]a|gguf'}
    caveat: Quantization can lower accuracy.
  - summary: Add GPUs, on another node with `--pipeline-parallel-size` if this one is full, or serve a smaller model.
    when: {has_no_spare_gpu: true}
  - summary: Keep {offload_gib} GiB of each GPU's weights in host RAM.
    unless: {platform: [xpu, ascend, hpu], is_wsl: set}
    increase: {--cpu-offload-gb: '{offload_gib}'}
  - summary: Keep part of the weights in host RAM, with `--cpu-offload-gb`.
    unless: {checkpoint_gib: set, tensor_parallel_size: '>1', platform: [xpu, ascend, hpu], --cpu-offload-gb: '>0', is_wsl: set}
    versions: '>=0.5.3'
    caveat: Offloaded weights cross the bus on every step, which is much slower.
references:
  - https://github.com/vllm-project/vllm/issues/15182
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/v1/worker/gpu_model_runner.py
  - https://github.com/vllm-project/vllm/issues/29403
examples:
  - log: |
      INFO 10-01 08:00:00 [api_server.py:1839] vLLM API server version 0.11.0
      INFO 10-01 08:00:00 [utils.py:233] non-default args: {'model': 'acme/large', 'tensor_parallel_size': 2}
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 213, in load_model
          self.model_runner.load_model()
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 448.00 MiB.
    says: vllm serve acme/large --tensor-parallel-size 4
    never_says: [--gpu-memory-utilization 0, --max-num-seqs]
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/worker/worker.py", line 152, in load_model
          self.model_runner.load_model()
      RuntimeError: NVML_SUCCESS == r INTERNAL ASSERT FAILED at "../c10/cuda/CUDACachingAllocator.cpp":900, please report a bug to PyTorch.
    says: MIG
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/layers/linear.py", line 120, in create_weights
        weight = Parameter(torch.empty(shape))
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 448.00 MiB.
  - 'ERROR 03-04 10:00:00 [core.py:90] Failed to load model - not enough GPU memory. Try lowering --gpu-memory-utilization to free memory for weights.'
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.20.0
      INFO 06-10 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'load_format': 'fastsafetensors'}
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/layers/linear.py", line 50, in create_weights
      torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 9.00 GiB.
    says: 'remove --load-format'
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_model_runner.py", line 3500, in profile_run
        self._dummy_run(self.max_num_tokens)
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 448.00 MiB.
  - |
    INFO 10-01 08:00:00 [gpu_model_runner.py:2600] Starting to load model acme/large...
    torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB.
