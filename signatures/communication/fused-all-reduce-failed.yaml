id: fused-all-reduce-failed
title: FlashInfer's fused all-reduce does not work between these GPUs
category: communication
refines: [invalid-device-ordinal, flashinfer-kernel-failed, illegal-memory-access]
match:
  - message: 'Flashinfer (?:allreduce )?workspace must be initialized'
  - message: 'CUDA|cuda|[Mm]ulticast'
    not_message: 'out of memory|Ninja|nvcc'
    frame: 'flashinfer/comm/'
    phase: [starting-devices, building-model, profiling, capturing-graphs, warming-up]
collect: 'Failed to initialize FlashInfer All Reduce workspace: (?P<reason>.{1,160})'
explanation: vLLM fuses the all-reduce with the norm that follows it by default on Hopper and Blackwell. That needs a workspace shared over NVLink, which bridged, virtual and multi-node set-ups may not give.
details:
  - 'FlashInfer had warned: `{reason}`'
fixes:
  - summary: Turn the fusion, and FlashInfer's all-reduce, off.
    versions: '>=0.17.0'
    set: {--compilation-config: {pass_config: {fuse_allreduce_rms: false}}, VLLM_ALLREDUCE_USE_FLASHINFER: 0}
    caveat: Small batches get slightly slower.
  - summary: Turn the fusion off.
    versions: '>=0.12.0,<0.17.0'
    set: {--compilation-config: {pass_config: {fuse_allreduce_rms: false}}}
    caveat: Small batches get slightly slower.
references:
  - https://github.com/vllm-project/vllm/issues/48071
  - https://github.com/vllm-project/vllm/issues/48823
  - https://github.com/vllm-project/vllm/issues/45604
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.25.1
      AssertionError: Flashinfer allreduce workspace must be initialized when using flashinfer
    says: '"fuse_allreduce_rms": false'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_model_runner.py", line 90, in capture_model
      File "/venv/site-packages/flashinfer/comm/allreduce.py", line 90, in allreduce_fusion
    RuntimeError: CUDA error: invalid argument
near_misses:
  - 'AssertionError: The MoE workspace must be initialized first'
