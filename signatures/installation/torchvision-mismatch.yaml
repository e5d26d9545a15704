id: torchvision-mismatch
title: The installed torchvision or torchaudio does not match torch
category: installation
confidence: high
refines: dependency-version-mismatch
match:
  - message: 'operator torchvision::\w+ does not exist|Could not find the operator torchvision::|partially initialized module ''torchvision''.{0,200} has no attribute'
  - message: 'PyTorch and (?:torchvision|TorchAudio) were compiled with different CUDA|Couldn''t load custom C\+\+ ops'
compute: pinned_torch
explanation: >-
  Each build of these works with one torch version and one device variant (CUDA, ROCm or CPU). transformers
  imports them when they are installed, so a mismatch breaks text models too.
fixes:
  - summary: Reinstall the pair that this vLLM pins.
    unless: {message: '~TorchAudio'}
    steps: pip install --force-reinstall torch=={pinned_torch} torchvision=={pinned_torchvision}
  - summary: Reinstall torch, torchvision and torchaudio in one command from one index, keeping the torch version that vLLM requires.
    steps: pip list | grep -i torch
references:
  - https://github.com/vllm-project/vllm/issues/7940
  - https://github.com/vllm-project/vllm/issues/15372
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.11.0
      RuntimeError: operator torchvision::nms does not exist
    says: torch==2.8.0 torchvision==0.23.0
  - |
    RuntimeError: Detected that PyTorch and TorchAudio were compiled with different CUDA versions.
near_misses:
  - |
    RuntimeError: operator torchvision::nms got boxes of the wrong shape
