id: torchcodec-not-loadable
title: TorchCodec could not load its libraries
category: installation
confidence: high
refines: [shared-library-missing, cuda-library-missing, torch-abi-mismatch]
match:
  - message: 'Could not load libtorchcodec|Could not load this library: \S{1,300}libtorchcodec'
  - message: 'cannot open shared object file|undefined symbol'
    frame: '/torchcodec/'
explanation: This video and audio decoder needs FFmpeg's shared libraries, and a build of its own for each version of torch and CUDA.
fixes:
  - summary: Upgrade to vLLM 0.25.1 or later, which starts without it.
    versions: '>=0.25.0'
    upgrade_to: 0.25.1
  - summary: Install FFmpeg (Debian and Ubuntu).
    unless: {message: '~^lib(?:nv|cu)|undefined symbol'}
    steps: sudo apt-get install ffmpeg
  - summary: Install `torchcodec` from the same index as torch, in the version that is made for that torch.
references:
  - https://github.com/vllm-project/vllm/pull/47888
  - https://github.com/vllm-project/vllm/issues/48592
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.25.0
      RuntimeError: Could not load libtorchcodec. Likely causes:
    says: ['0.25.1', 'ffmpeg']
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/torchcodec/_core/ops.py", line 90, in <module>
      OSError: libnvrtc.so.13: cannot open shared object file: No such file or directory
    says: 'same index'
    never_says: 'apt-get'
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/cv2/__init__.py", line 90, in bootstrap
    ImportError: libGL.so.1: cannot open shared object file: No such file or directory
