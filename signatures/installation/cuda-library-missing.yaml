id: cuda-library-missing
title: The CUDA library `{library}` cannot be found
category: installation
confidence: high
refines: [shared-library-missing, custom-op-missing]
match:
  - message: '(?P<library>lib(?:cudart|cublas\w*|cudnn\w*|cusparse\w*|cusolver|cufft|cufile|curand|cupti|nccl|nvrtc[\w-]*|nvJitLink|nvshmem\w*|torch_cuda\w*|c10_cuda)\.so[\d.]*): cannot open shared object'
    not_message: '^(?:Failed to import|Could not load dynamic library)'
  - message: '(?P<library>lib(?:cu|nv)\w+\.so)\S{0,20} not found in the system path'
  - message: '''_OpNamespace'' ''_\w+'' object has no attribute'
    stated_by: 'Failed to import from vllm\._C.{0,40}?(?P<library>lib(?:cudart|torch_cuda|c10_cuda)\.so[\d.]*): cannot open'
  - message: '^(?:Could not load library|Unable to load any of \{) ?(?P<library>lib(?:cudnn|cublas|nvrtc)\w*\.so[\d.]*\d)'
  - message: 'nvrtc: error: failed to open (?P<library>libnvrtc-builtins\.so[\d.]*\d)'
table:
  key: library
  rows:
    ~lib(?:cudart|cublas\w*|nvrtc|nvJitLink)\.so\.11[\d.]*: {needed_cuda: 11}
    ~lib(?:cudart|cublas\w*|nvrtc|nvJitLink)\.so\.12: {needed_cuda: 12}
    ~lib(?:cudart|cublas\w*|nvrtc|nvJitLink)\.so\.13: {needed_cuda: 13}
    ~lib(?:torch|c10)_cuda.*: {is_torch: true}
compute: pinned_torch
explanation: >-
  These libraries come with the CUDA build of torch. The installed torch is for another CUDA version or for the CPU,
  or one of its `nvidia-*` wheels is missing.
details:
  - The package that failed to load was built for CUDA {needed_cuda}.
  - {text: "vLLM's default wheels use CUDA 12 before 0.20.0, and CUDA 13 from then on.", when: {needed_cuda: set}}
fixes:
  - summary: Add the folder that holds it to `LD_LIBRARY_PATH`; NVRTC opens it by name alone.
    when: {library: '~nvrtc-builtins'}
    steps: find "$(python -c 'import site; print(site.getsitepackages()[0])')" /usr/local -name {library}
  - summary: Reinstall NIXL for torch's CUDA version alone; `nixl-cu12` and `nixl-cu13` overwrite each other's `nixl_ep`.
    when: {raised_by: nixl_ep, needed_cuda: 13}
    steps: pip install --force-reinstall --no-deps nixl-cu12
  - summary: Reinstall NIXL for torch's CUDA version alone; `nixl-cu12` and `nixl-cu13` overwrite each other's `nixl_ep`.
    when: {raised_by: nixl_ep, needed_cuda: 12}
    steps: pip install --force-reinstall --no-deps nixl-cu13
  - summary: Upgrade to vLLM 0.23.0 or later, which starts without a `nixl_ep` that does not load.
    when: {raised_by: nixl_ep}
    upgrade_to: 0.23.0
  - summary: If torch is built for CUDA 13, as on DGX Spark, install this release's `cu130` wheel of vLLM in place of the default one.
    when: {needed_cuda: 12, raised_by: [vllm, unset]}
    unless: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend]}
    versions: '>=0.13.0,<0.20.0'
    caveat: The wheels are among the release's files on GitHub.
  - summary: Reinstall torch as the CUDA 13 build that this vLLM's default wheel was made for.
    when: {needed_cuda: 13, raised_by: [vllm, unset]}
    unless: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend], driver_version: '<580'}
    versions: '>=0.20.0'
    steps: pip install --force-reinstall torch=={pinned_torch} torchvision=={pinned_torchvision} --index-url https://download.pytorch.org/whl/cu130
    caveat: CUDA 13 needs driver 580 or later.
  - summary: To stay on CUDA 12, install this release's `cu129` wheel of vLLM, from the index `https://wheels.vllm.ai/{vllm_version}/cu129`.
    when: {needed_cuda: 13, raised_by: [vllm, unset]}
    unless: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend], vllm_version: '~dev|rc|\+', driver_version: '<525'}
    versions: '>=0.20.0,<=0.32.0'
    caveat: Uninstall the default wheel first. uv's `--torch-backend` chooses torch's build, and not vLLM's.
  - summary: Upgrade the driver to 580 or later, and reinstall torch for CUDA 13; vLLM 0.32.0 is the last with wheels for CUDA 12.
    when: {needed_cuda: 13, raised_by: [vllm, unset], driver_version: '<580'}
  - summary: Install the build of `{raised_by}` for torch's CUDA version; this one is for CUDA {needed_cuda}.
    unless: {raised_by: [vllm, script, torch, python, nixl_ep]}
  - summary: Use builds of vLLM and torch for the same CUDA version; this prints torch's.
    basis: test
    steps: python -c 'import torch; print(torch.__version__, torch.version.cuda)'
  - summary: Install vLLM in a fresh virtual environment, and let it choose torch and the CUDA libraries.
    unless: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend]}
  - summary: If the machine has no NVIDIA GPU, install the vLLM build for its device; the default wheel is for CUDA.
    unless: {platform: cuda}
references:
  - https://github.com/vllm-project/vllm/issues/31018
  - https://github.com/vllm-project/vllm/issues/52300
  - https://github.com/vllm-project/vllm/issues/42525
  - https://github.com/vllm-project/vllm/issues/44335
examples:
  - log: 'ImportError: libcudart.so.13: cannot open shared object file: No such file or directory'
    says: built for CUDA 13
  - 'OSError: libnccl.so.2: cannot open shared object file: No such file or directory'
  - |
    ValueError: libcublas.so.*[0-9] not found in the system path ['/venv/site-packages']
  - log: |
      WARNING 03-04 10:00:00 _custom_ops.py:14] Failed to import from vllm._C with ImportError('libcudart.so.12: cannot open shared object file: No such file or directory')
      AttributeError: '_OpNamespace' '_C' object has no attribute 'rms_norm'
    says: 'built for CUDA 12'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 90, in init_device
    OSError: Could not load library libcudnn_ops.so.9
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.21.0
      ImportError: libcudart.so.13: cannot open shared object file: No such file or directory
    says: ['torch==2.11.0', 'cu130']
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/nixl_ep/__init__.py", line 90, in <module>
      ImportError: libcudart.so.12: cannot open shared object file: No such file or directory
    says: 'Reinstall NIXL'
    never_says: 'cu130'
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.19.1
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/nixl_ep/__init__.py", line 50, in <module>
      ImportError: libcudart.so.13: cannot open shared object file: No such file or directory
    says: '--no-deps nixl-cu12'
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.16.0
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/vllm/platforms/cuda.py", line 50, in <module>
      ImportError: libcudart.so.12: cannot open shared object file: No such file or directory
    says: '`cu130` wheel'
  - log: |
      Traceback (most recent call last):
        File "/opt/venv/lib/python3.12/site-packages/humming/jit/compiler.py", line 50, in compile
      RuntimeError: nvrtc: error: failed to open libnvrtc-builtins.so.13.0.
    says: 'LD_LIBRARY_PATH'
  - log: |
      Nvidia driver version        : 570.133.20
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.0
      ImportError: libcudart.so.13: cannot open shared object file: No such file or directory
    says: [wheels.vllm.ai/0.22.0/cu129, Upgrade the driver]
    never_says: whl/cu130
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.35.0
      ImportError: libcudart.so.13: cannot open shared object file: No such file or directory
    never_says: cu129
near_misses:
  - 'ImportError: libGL.so.1: cannot open shared object file: No such file or directory'
