id: flashinfer-missing
title: FlashInfer is needed but cannot be used
category: installation
confidence: high
refines: module-missing
match:
  - message: 'FlashInfer backend is not available'
    stated_by: '(?P<no_compiler>FlashInfer kernels are disabled: flashinfer-cubin is not installed|FlashInfer unavailable since nvcc was not found)'
  - message: '^No module named ''flashinfer''|is set to FLASHINFER, but flashinfer module was not found|(?P<unavailable>FlashInfer backend is not available)|The package `flashinfer` is required'
  - message: '''NoneType'' object is not callable'
    statement: 'Batch(?:Decode|Prefill)WithPagedKVCacheWrapper\('
  - message: '''NoneType'' object is not callable'
    raised_in: 'backends/flashinfer\.py:_get_(?:prefill|decode)_wrapper'
explanation: A backend or quantization method in use needs it, and the package is absent, does not load with this torch, or has no way to get its kernels.
fixes:
  - summary: Install `flashinfer-cubin` in the version of your `flashinfer-python`, or put a CUDA toolkit's `nvcc`, and `ninja`, on `PATH`.
    when: {no_compiler: set}
  - summary: Let vLLM choose the attention backend.
    versions: '<0.13.0'
    remove: VLLM_ATTENTION_BACKEND
  - summary: Install the FlashInfer version that vLLM pins.
    versions: '>=0.11.1'
    unless: {no_compiler: set, platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend]}
    steps: pip install vllm
  - summary: If it is installed, vLLM found neither `flashinfer-cubin` nor `nvcc`; install the first, or put the second on `PATH`.
    when: {unavailable: set}
    versions: '>=0.11.1'
    steps: pip show flashinfer-python flashinfer-cubin; which nvcc
  - summary: Install a `flashinfer-python` from the time of this vLLM release, built for your torch and CUDA, and check that it imports.
    unless: {no_compiler: set}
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
  - log: |
      WARNING 03-18 10:00:00 [flashinfer.py:9] FlashInfer kernels are disabled: flashinfer-cubin is not installed
      RuntimeError: FlashInfer backend is not available.
    says: ninja
    never_says: that vLLM pins
  - log: |
      RuntimeError: FlashInfer backend is not available.
    says: [that vLLM pins, which nvcc]
near_misses:
  - "TypeError: 'NoneType' object is not callable"
