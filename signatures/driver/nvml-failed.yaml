id: nvml-failed
title: NVIDIA's management library could not query a GPU
category: driver
match:
  - exception: 'NVMLError_(?:Unknown|InvalidArgument|NoPermission|NotSupported|NotFound|Uninitialized)'
  - message: 'Failed to initialize NVML: |nvmlInit\w*\(\) failed'
table:
  key: exception
  rows:
    NVMLError_InvalidArgument: {likely: 'Usually `CUDA_VISIBLE_DEVICES` names a GPU that is not there; in a container they are numbered from 0.'}
    NVMLError_Unknown: {likely: 'Either one GPU of the machine has failed, or a running container has lost its access to the GPUs.'}
    NVMLError_NoPermission: {likely: 'A MIG slice or a restricted container may not query the whole GPU.'}
    NVMLError_NotSupported: {likely: 'Virtual GPUs, WSL and GPUs with unified memory lack some queries.'}
explanation: vLLM asks NVML, which `nvidia-smi` uses too, about the GPUs before it starts CUDA.
details:
  - '{likely}'
fixes:
  - summary: Compare the GPUs that NVML lists with those that you selected.
    steps: nvidia-smi -L; env | grep VISIBLE_DEVICES
    basis: test
  - summary: If `nvidia-smi` fails only in the container, restart the container; if on the host too, look for a GPU fault and reboot.
    unless: {exception: [NVMLError_InvalidArgument, NVMLError_NotSupported]}
    steps: sudo dmesg -T | grep -i xid
references:
  - https://github.com/vllm-project/vllm/issues/9865
examples:
  - log: 'vllm.third_party.pynvml.NVMLError_InvalidArgument: Invalid Argument'
    says: numbered from 0
  - 'RuntimeError: Failed to initialize NVML: Unknown Error'
near_misses:
  - 'pynvml.NVMLError_GpuIsLost: GPU is lost'
