id: torch-abi-mismatch
title: A compiled extension was built for another torch
category: installation
confidence: high
refines: [custom-op-missing, vllm-extension-missing]
match:
  - message: '(?<![\w+-])(?P<library>[\w+-]{1,80}(?:/[\w+-]{1,80})?)[\w.-]{0,60}\.so: undefined symbol: (?:_Z\w{0,12}?(?:3c10|5torch|2at|6caffe2)|aoti_torch_)'
    not_message: 'torch/lib/\S{1,60}: undefined'
  - message: '''_OpNamespace'' ''_\w+'' object has no attribute|name ''vllm_\w*ops'' is not defined'
    stated_by: 'Failed to import from (?P<library>vllm)\._C.{0,400}undefined symbol'
table:
  key: library
  rows:
    ~vllm(?:/.*)?|vllm_flash_attn/.*: {is_vllm: true}
    ~.*flash_attn_2_cuda.*: {package: flash-attn, is_optional: true}
    ~.*transformer_engine.*: {package: transformer-engine, is_optional: true}
    ~flashinfer.*|.*/flashinfer.*: {package: flashinfer-python}
    ~.*deep_gemm.*: {package: deep-gemm}
    ~lmcache/.*: {package: lmcache}
    ~xformers/.*: {package: xformers}
    ~.*torchaudio.*: {package: torchaudio}
    ~torchvision/.*: {package: torchvision}
compute: pinned_torch
explanation: An extension works only with the torch version, and C++ ABI, that it was compiled against.
details:
  - {text: "Here it is vLLM's own, so torch was probably replaced after vLLM was installed.", when: {is_vllm: set}}
  - Here it belongs to `{package}`.
  - vLLM {vllm_version} is built for torch {pinned_torch}.
fixes:
  - summary: Remove `{package}`; vLLM on NVIDIA GPUs does not need it.
    when: {is_optional: set}
    unless: {platform: rocm}
    steps: pip uninstall {package}
    caveat: Other programs in this environment may need it.
  - summary: Install the torch that this vLLM was built for.
    when: {is_vllm: set}
    steps: pip install --force-reinstall torch=={pinned_torch} torchvision=={pinned_torchvision}
  - summary: Install the release of `{package}` that is built for this torch, or build it from source with `--no-build-isolation`.
  - summary: Reinstall or rebuild the package that owns the library, against the torch that is installed now.
    unless: {is_vllm: set, package: set}
  - summary: Install vLLM in a fresh virtual environment, and let it choose torch.
    unless: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend]}
  - summary: If you built vLLM, delete `build/` and `vllm/*.so`, and build it against this torch with `--no-build-isolation`.
    when: {is_vllm: set}
references:
  - https://github.com/vllm-project/vllm/issues/5501
  - https://github.com/vllm-project/vllm/issues/13608
  - https://github.com/vllm-project/vllm/issues/7516
  - https://github.com/LMCache/LMCache/issues/1712
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.8.5
      ImportError: /opt/env/lib/python3.12/site-packages/vllm/_C.abi3.so: undefined symbol: _ZN3c106detail14torchCheckFailEPKcS2_jRKSs
    says: torch==2.6.0
  - log: 'ImportError: /opt/env/lib/python3.12/site-packages/flash_attn_2_cuda.cpython-312-x86_64-linux-gnu.so: undefined symbol: _ZN2at4_ops5zeros4callEv'
    says: pip uninstall flash-attn
  - |
    WARNING 03-04 10:00:00 _custom_ops.py:14] Failed to import from vllm._C with ImportError('/opt/env/lib/python3.12/site-packages/vllm/_C.abi3.so: undefined symbol: _ZN5torch7LibraryC1Ev')
    AttributeError: '_OpNamespace' '_C' object has no attribute 'rms_norm'
  - log: |
      ImportError: /opt/venv/lib/python3.12/site-packages/lmcache/c_ops.cpython-312-x86_64-linux-gnu.so: undefined symbol: _ZN3c104cuda9SetDeviceEa
    says: 'release of `lmcache`'
near_misses:
  - 'ImportError: /opt/env/lib/python3.12/site-packages/torch/lib/libtorch_cuda.so: undefined symbol: ncclCommRegister'
