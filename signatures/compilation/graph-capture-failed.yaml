id: graph-capture-failed
title: An operation cannot be recorded in a CUDA graph
category: compilation
match:
  - message: 'must be captured on a non-default stream'
    frame: '(?P<newer_runner>vllm/v1/worker/gpu/)'
  - message: 'operation not permitted when stream is capturing|(?:cuda|hip)ErrorStreamCapture(?:Unsupported|Unjoined|Implicit)'
  - message: 'operation would make the legacy stream depend on a capturing|capturing stream has unjoined work'
  - message: 'Cannot copy between CPU and CUDA tensors during CUDA graph capture|CUDA graphs must be captured on a non-default stream'
explanation: >-
  While vLLM recorded a graph, something waited for the GPU or copied to the host. It is usually this model or
  quantization method; a GPU-sharing layer can do it too.
fixes:
  - summary: Keep compilation, and turn off CUDA graphs.
    versions: '>=0.11.0'
    unless: {--enforce-eager: set}
    set: {--compilation-config: {cudagraph_mode: NONE}}
    caveat: Without CUDA graphs, small batches are slower.
  - summary: Use the earlier model runner; the newer one began a graph that start-up had not recorded.
    when: {newer_runner: set, phase: serving}
    set: {VLLM_USE_V2_MODEL_RUNNER: '0'}
    basis: test
  - summary: Run without compilation and CUDA graphs.
    set: {--enforce-eager: true}
  - summary: Check that no other thread in the process uses the GPU while vLLM starts.
    unless: {entrypoint: server}
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/10416
  - https://github.com/vllm-project/vllm/issues/9341
examples:
  - 'RuntimeError: CUDA error: operation not permitted when stream is capturing'
  - 'RuntimeError: HIP error: operation not permitted when stream is capturing'
  - 'RuntimeError: Cannot copy between CPU and CUDA tensors during CUDA graph capture unless the CPU tensor is pinned.'
  - 'RuntimeError: CUDA error: capturing stream has unjoined work'
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.21.0
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/v1/worker/gpu/model_runner.py", line 50, in execute_model
        File "/opt/venv/lib/python3.12/site-packages/torch/cuda/graphs.py", line 50, in capture_begin
      RuntimeError: CUDA graphs must be captured on a non-default stream.
    says: 'VLLM_USE_V2_MODEL_RUNNER'
near_misses:
  - 'RuntimeError: CUDA error: operation not permitted'
