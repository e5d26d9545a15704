id: toolkit-too-old-for-gpu
title: The installed CUDA toolkit is too old to compile for this GPU
category: compilation
confidence: high
refines: [attention-kernel-needs-newer-gpu, kernel-needs-other-gpu, flashinfer-kernel-missing]
match:
  - message: 'FlashInfer requires GPUs with sm75|No supported CUDA architectures found'
    evidence: 'SM 12\.x requires CUDA >= (?P<needed_cuda>\d+\.\d+)'
  - message: 'SM 12\.x requires CUDA >= (?P<needed_cuda>\d+\.\d+)'
    exception: RuntimeError
  - message: 'No supported CUDA architectures found for major versions \[12\]'
explanation: FlashInfer compiles its kernels with the machine's own `nvcc`, and leaves out a GPU that this `nvcc` does not know. The GPU is too new, not too old.
fixes:
  - summary: Install CUDA toolkit 12.9 or later, of torch's major CUDA version, and point `CUDA_HOME` at it.
    steps: nvcc --version; python -c 'import torch; print(torch.version.cuda)'
  - summary: Do without FlashInfer's sampler and MoE kernels.
    when: {message: '~major versions'}
    set: {VLLM_USE_FLASHINFER_SAMPLER: 0, --moe-backend: triton}
    caveat: Triton's MoE kernels do not serve FP4 checkpoints, which need `marlin` here.
  - summary: Sample without FlashInfer.
    unless: {message: '~major versions'}
    set: {VLLM_USE_FLASHINFER_SAMPLER: 0}
    caveat: MoE models and an FP8 KV cache use FlashInfer too, and will still fail.
references:
  - https://github.com/vllm-project/vllm/issues/50705
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.26.0
      Failed to get device capability: SM 12.x requires CUDA >= 12.9.
      RuntimeError: FlashInfer requires GPUs with sm75 or higher
    says: ['12.9', 'VLLM_USE_FLASHINFER_SAMPLER=0']
  - 'RuntimeError: SM 12.x requires CUDA >= 12.9'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.26.0
      RuntimeError: No supported CUDA architectures found for major versions [12].
    says: '--moe-backend triton'
near_misses:
  - 'RuntimeError: FlashInfer requires GPUs with sm75 or higher'
