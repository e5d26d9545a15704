id: tvm-ffi-mismatch
title: '`apache-tvm-ffi` does not suit a kernel library that is built on it'
category: installation
refines: [library-breaks-on-import, dependency-version-mismatch, segmentation-fault]
fatal: true
match:
  - message: 'TypeAttr .\w+. is already registered for type index|undefined symbol: _ZN\w?3tvm3ffi'
  - exception: AttributeError
    raised_in: 'tilelang/3rdparty/tvm/|/tvm_ffi/'
  - message: 'Segmentation fault'
    frame: ['(?:xgrammar|tilelang)/\S*:<module>', 'tvm_ffi/']
table:
  key: exception
  rows:
    ~.*: {package: apache-tvm-ffi}
compute: package_source
explanation: TileLang, FlashInfer and xgrammar share this package, and each of their builds works with only some of its releases, although they ask for any.
fixes:
  - summary: Install the `apache-tvm-ffi` that vLLM {vllm_version} pins.
    steps: pip install {pinned_version}
  - summary: Go back to an `apache-tvm-ffi` before 0.1.12, which TileLang up to 0.1.11 can't load.
    when: {whole_message: '~already registered'}
    unless: {pinned_version: set}
    steps: pip install 'apache-tvm-ffi<0.1.12'
  - summary: Go back to an `apache-tvm-ffi` before 0.1.13, with which xgrammar up to 0.2.4 crashes.
    when: {message: '~Segmentation'}
    unless: {pinned_version: set}
    steps: pip install 'apache-tvm-ffi<0.1.13'
  - summary: Install the `apache-tvm-ffi` that was current when the failing library was released.
    unless: {pinned_version: set, whole_message: '~already registered|Segmentation'}
    steps: pip list | grep -iE 'tvm|tilelang|flashinfer|xgrammar'
references:
  - https://github.com/vllm-project/vllm/pull/45169
  - https://github.com/tile-ai/tilelang/issues/2367
  - https://github.com/vllm-project/vllm-metal/pull/570
examples:
  - log: |
      terminate called after throwing an instance of 'tvm::ffi::Error'
        what():  TypeAttr `__ffi_repr__` is already registered for type index 99.
    says: 'apache-tvm-ffi<0.1.12'
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.22.0
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/tilelang/3rdparty/tvm/python/tvm/runtime/support.py", line 50, in __setattr__
      AttributeError: 'Visitor' object has no attribute '_inst'
    says: 'apache-tvm-ffi==0.1.9'
  - log: |
      Fatal Python error: Segmentation fault

      Current thread 0x00007f00 (most recent call first):
        File "/venv/site-packages/tvm_ffi/libinfo.py", line 9 in load_lib_module
        File "/venv/site-packages/xgrammar/load_binding.py", line 9 in <module>
    says: "0.1.13"
near_misses:
  - |
    ValueError: Model type tern is already registered for type index 3
