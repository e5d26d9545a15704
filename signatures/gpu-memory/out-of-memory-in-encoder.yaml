id: out-of-memory-in-encoder
title: The GPU has no room for the image, video or audio encoder's work
category: gpu-memory
confidence: high
refines: [out-of-memory, out-of-memory-profiling, out-of-memory-serving]
match:
  fits: out-of-memory
  frame: ':(?:embed_multimodal|get_multimodal_embeddings|_execute_mm_encoder)$|/vit_attn_wrappers\.py'
compute: [memory_holders, process_lister, more_headroom]
explanation: The encoder's memory grows with the size of each item, and with its square where attention has no fused kernel. At start-up vLLM tries the largest items that the model allows.
details:
  - Other processes hold about {others_gib} of the GPU's {total_gib} GiB.
fixes:
  - summary: Stop the processes that hold {others_gib} GiB (`{process_lister}` lists them), or use a free GPU.
  - summary: Allow only the input that you send, such as one image and no video, with `--limit-mm-per-prompt`, and cap its size with `--mm-processor-kwargs` (`max_pixels` for Qwen).
    versions: '>=0.6.2'
  - summary: On a Radeon or Ryzen AI GPU, let PyTorch use its fused attention, which it holds back as experimental there.
    when: {message: '~HIP out of memory'}
    unless: {gpu_name: '~MI\d'}
    set: {TORCH_ROCM_AOTRITON_ENABLE_EXPERIMENTAL: '1'}
    basis: test
  - summary: Leave more room outside the KV cache, with `--gpu-memory-utilization {lower_utilization}`.
    when: {phase: serving}
    lower: {--gpu-memory-utilization: '{lower_utilization}'}
  - summary: If you send only text, leave the encoders out.
    unless: {phase: serving}
    set: {--language-model-only: true}
  - summary: Serve a quantized checkpoint, or split the model over more GPUs with `--tensor-parallel-size`.
references:
  - https://docs.vllm.ai/en/latest/configuration/conserving_memory.html
  - https://github.com/ROCm/aotriton/issues/16
examples:
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.17.0
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/v1/worker/gpu_model_runner.py", line 50, in profile_run
        File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/qwen3_vl.py", line 50, in embed_multimodal
      torch.OutOfMemoryError: HIP out of memory. Tried to allocate 256.00 GiB.
    says: '--language-model-only'
    never_says: '--max-num-seqs'
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/v1/attention/ops/vit_attn_wrappers.py", line 50, in apply_sdpa
      torch.OutOfMemoryError: HIP out of memory. Tried to allocate 256.00 GiB.
    says: 'AOTRITON'
near_misses:
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/v1/worker/gpu_model_runner.py", line 50, in profile_run
      File "/opt/venv/lib/python3.12/site-packages/vllm/model_executor/models/qwen3_vl.py", line 50, in embed_multimodal
    ValueError: The image has no pixels
