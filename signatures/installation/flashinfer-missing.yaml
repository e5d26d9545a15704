id: flashinfer-missing
title: FlashInfer is needed but cannot be imported
category: installation
confidence: high
refines: module-missing
match:
  - message: '^No module named ''flashinfer''|is set to FLASHINFER, but flashinfer module was not found|FlashInfer backend is not available|The package `flashinfer` is required'
  - message: '''NoneType'' object is not callable'
    statement: 'Batch(?:Decode|Prefill)WithPagedKVCacheWrapper\('
  - message: '''NoneType'' object is not callable'
    raised_in: 'backends/flashinfer\.py:_get_(?:prefill|decode)_wrapper'
explanation: A backend or quantization method in use needs it, and the package is absent or does not load with this torch.
fixes:
  - summary: Let vLLM choose the attention backend.
    versions: '<0.13.0'
    remove: VLLM_ATTENTION_BACKEND
  - summary: Install the FlashInfer version that vLLM pins.
    versions: '>=0.11.1'
    unless: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend]}
    steps: pip install vllm
  - summary: Install a `flashinfer-python` from the time of this vLLM release, built for your torch and CUDA, and check that it imports.
    steps: python -c 'import flashinfer'
references:
  - https://github.com/vllm-project/vllm/issues/13258
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/utils/flashinfer.py
examples:
  - "ModuleNotFoundError: No module named 'flashinfer'"
  - |
    Traceback (most recent call last):
      File "/opt/env/lib/python3.12/site-packages/vllm/attention/backends/flashinfer.py", line 130, in _get_decode_wrapper
        self._decode_wrapper = BatchDecodeWithPagedKVCacheWrapper(
    TypeError: 'NoneType' object is not callable
  - 'ValueError: VLLM_ATTENTION_BACKEND is set to FLASHINFER, but flashinfer module was not found.'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/attention/backends/flashinfer.py", line 90, in _get_prefill_wrapper
    TypeError: 'NoneType' object is not callable
near_misses:
  - "TypeError: 'NoneType' object is not callable"
