id: no-nvidia-driver
title: No NVIDIA driver is in reach
category: driver
confidence: high
match:
  - line: 'Error response from daemon: (?:could not select device driver .{2,8} with capabilities: \[\[gpu|unknown or invalid runtime name: nvidia)'
  - message: 'Found no NVIDIA driver on your system|^NVML Shared Library Not Found|^Driver Not Loaded'
  - message: 'could not select device driver "(?:nvidia)?" with capabilities|unknown or invalid runtime name: nvidia|libnvidia-ml\.so\.1: cannot open shared object'
  - line: '^NVIDIA-SMI has failed because it couldn.t communicate with the NVIDIA driver'
    absent: 'detected platform (?:cpu|rocm|tpu|xpu)|device_config=(?:cpu|tpu|xpu)'
refines: nvml-failed
explanation: The machine has no working NVIDIA driver, or the container was started without access to it. The default build of vLLM can't run without one.
fixes:
  - summary: Check that the driver works on the host; on a cluster, run on a GPU node.
    steps: nvidia-smi
    basis: test
  - summary: For Docker, install the NVIDIA Container Toolkit and pass `--gpus all`; on Kubernetes, request `nvidia.com/gpu`.
  - summary: Without an NVIDIA GPU, install vLLM's build for your hardware, such as the CPU or ROCm one.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/getting_started/installation/gpu.cuda.inc.md
examples:
  - 'RuntimeError: Found no NVIDIA driver on your system. Please check that you have an NVIDIA GPU and installed a driver.'
  - 'pynvml.NVMLError_LibraryNotFound: NVML Shared Library Not Found'
  - 'docker: Error response from daemon: could not select device driver "" with capabilities: [[gpu]].'
  - 'OSError: libnvidia-ml.so.1: cannot open shared object file: No such file or directory'
  - "NVIDIA-SMI has failed because it couldn't communicate with the NVIDIA driver."
near_misses:
  - 'RuntimeError: The NVIDIA driver on your system is too old (found version 11080).'
