id: cuda-init-failed
title: The CUDA driver failed to start
category: driver
match:
  - message: 'CUDA unknown error - this may be due to an incorrectly set up environment|CUDA driver initialization failed, you might not have a CUDA gpu'
  - message: 'Unexpected error from cudaGetDeviceCount\(\).{0,160}Error (?:101|304|500|999):'
explanation: Either the driver is in a bad state, as after a suspend or a GPU fault, or this process was forked from one that had already touched CUDA.
fixes:
  - summary: Check whether CUDA starts without vLLM, in the same environment.
    steps: python -c 'import torch; print(torch.ones(1, device="cuda"))'
    basis: test
  - summary: If that fails too, reload the driver's memory module on the host, or reboot.
    steps: sudo modprobe -r nvidia_uvm && sudo modprobe nvidia_uvm
  - summary: If it works, start vLLM's processes afresh instead of forking them.
    set: {VLLM_WORKER_MULTIPROC_METHOD: spawn}
references:
  - https://github.com/pytorch/pytorch/issues/159954
  - https://github.com/vllm-project/vllm/issues/12189
examples:
  - 'RuntimeError: CUDA unknown error - this may be due to an incorrectly set up environment, e.g. changing env variable CUDA_VISIBLE_DEVICES after program start.'
  - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 304: OS call failed or operation not supported on this OS'
near_misses:
  - 'RuntimeError: Unexpected error from cudaGetDeviceCount(). Error 802: system not yet initialized'
