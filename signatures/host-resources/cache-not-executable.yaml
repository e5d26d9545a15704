id: cache-not-executable
title: Compiled kernels can't be loaded from where they were written
category: host-resources
refines: [torch-compile-failed, triton-cache-race]
match:
  message: '(?P<path>/(?:tmp|dev/shm|\S{0,200}(?:cache|triton|torchinductor))\S{0,300}\.so): failed to map segment from shared object'
explanation: The file system that holds `{path}` is most likely mounted `noexec`, as a hardened `/tmp` and Docker's `--tmpfs` are.
fixes:
  - summary: See whether it is, and mount it with `exec`.
    steps: findmnt -T {path}
  - summary: Or point `TMPDIR`, `TRITON_CACHE_DIR`, `TORCHINDUCTOR_CACHE_DIR` and `VLLM_CACHE_ROOT` at a file system that allows programs.
references:
  - https://github.com/pytorch/pytorch/issues/91005
  - https://github.com/vllm-project/vllm-ascend/issues/10551
examples:
  - log: 'ImportError: /tmp/torchinductor_app/triton/0/AB/cuda_utils.so: failed to map segment from shared object'
    says: 'noexec'
near_misses:
  - 'ImportError: /venv/site-packages/torch/lib/libtorch_cuda.so: failed to map segment from shared object'
