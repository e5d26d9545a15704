id: gpu-hardware-error
title: The GPU reported a hardware error
category: driver
confidence: high
match:
  - message: 'uncorrectable (?:ECC|NVLink) error|cudaError(?:ECC|Nvlink)Uncorrectable|CUDA_ERROR_(?:ECC|NVLINK)_UNCORRECTABLE|^GPU is lost|GPU has fallen off the bus|^GPU requires reset'
    not_message: 'NVRM: Xid'
  - line: '^Unable to determine the device handle for GPU.{0,40}: (?:Unknown Error|GPU is lost)'
explanation: Its memory or one of its links failed. No vLLM option causes or cures this.
fixes:
  - summary: Find the GPU, and move the work to another one.
    steps: sudo dmesg -T | grep -i xid; nvidia-smi -q -d ECC,ROW_REMAPPER
  - summary: Reset that GPU or reboot the host. If the error comes back, have the GPU replaced.
references:
  - https://github.com/vllm-project/vllm/issues/5222
examples:
  - 'RuntimeError: CUDA error: uncorrectable ECC error encountered'
  - 'pynvml.NVMLError_GpuIsLost: GPU is lost'
  - 'Unable to determine the device handle for GPU0: 0000:1A:00.0: Unknown Error'
near_misses:
  - 'OSError: uncorrectable read error on /dev/nvme0n1'
