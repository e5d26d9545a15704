id: segmentation-fault
title: Native code crashed with a segmentation fault
category: kernel
confidence: medium
last_resort: true
match:
  message: '^(?:Fatal Python error: )?Segmentation fault|^Segfault encountered|^SIGSEGV received|^Caught signal 11 '
explanation: A compiled library touched memory that is not its own, and this line does not say which. Packages built for another PyTorch, CUDA or NCCL are a common reason.
fixes:
  - summary: Install the version of `{raised_by}` that was current when this vLLM was released; the crash is in a call that it made.
    unless: {raised_by: [vllm, script, remote-code]}
    basis: test
  - summary: Get the Python stack of the crash; its top frame names the library.
    when: {message: '~^Segmentation fault'}
    set: {PYTHONFAULTHANDLER: '1'}
    basis: test
  - summary: Read the stack that follows this line; its first named frames show the library.
    unless: {message: '~^Segmentation fault', raised_by: set}
    basis: test
  - summary: If that stack passes through `ncclCuMemHostEnable`, turn off the NCCL feature that it tests.
    when: {phase: starting-devices}
    unless: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend], world_size: 1}
    set: {NCCL_CUMEM_HOST_ENABLE: '0'}
    basis: test
  - summary: If that stack passes through `ncclCuMemHostEnable`, turn off the NCCL feature that it tests.
    when: {phase: unset, tensor_parallel_size: '>1'}
    unless: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend], world_size: 1}
    set: {NCCL_CUMEM_HOST_ENABLE: '0'}
    basis: test
  - summary: Rule out compilation and graph capture.
    when: {phase: [profiling, capturing-graphs, warming-up]}
    set: {--enforce-eager: true}
    basis: test
  - summary: Rule out mismatched libraries, with a fresh environment or vLLM's own image, and nothing in `LD_PRELOAD` or `LD_LIBRARY_PATH` that vLLM does not ask for.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/27868
  - https://github.com/vllm-project/vllm/issues/13309
  - https://github.com/NVIDIA/nccl/issues/2106
examples:
  - 'Fatal Python error: Segmentation fault'
  - log: '!!!!!!! Segfault encountered !!!!!!!'
    never_says: PYTHONFAULTHANDLER
  - log: 'Segmentation fault (core dumped)'
    says: PYTHONFAULTHANDLER
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.19.0
      INFO 06-10 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'tensor_parallel_size': 2}
      !!!!!!! Segfault encountered !!!!!!!
        File "misc/cudawrap.cc", line 92, in ncclCuMemHostEnable()
    says: 'NCCL_CUMEM_HOST_ENABLE'
  - log: |
      Fatal Python error: Segmentation fault

      Current thread 0x00007f00 (most recent call first):
        File "/venv/site-packages/acme/flux.py", line 9 in spin
    says: "version of `acme`"
    never_says: "Read the stack"
near_misses:
  - 'ValueError: Unknown task Segmentation fault detection'
