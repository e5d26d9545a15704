id: torch-too-old
title: The installed torch is older than this vLLM needs
category: installation
confidence: high
match:
  - message: 'infer_schema\(func\): Parameter \w+ has unsupported type (?:typing\.Optional\[)?list\[(?:int|float|bool)\]'
  - message: 'cuda platform needs torch>=[\d.]+ to support custom op'
compute: pinned_torch
explanation: vLLM registers its operators in a way that this torch does not know yet. That usually happens where vLLM was installed over an image's own torch.
details:
  - {text: 'Annotations such as `list[int]` need torch 2.7.', when: {message: '~infer_schema'}}
  - vLLM {vllm_version} is built for torch {pinned_torch}.
fixes:
  - summary: Install the torch that this vLLM was built for.
    steps: pip install torch=={pinned_torch} torchvision=={pinned_torchvision}
  - summary: Install the torch in this vLLM's requirements for your device, and build vLLM again if you built it.
    unless: {pinned_torch: set}
  - summary: To keep this torch, use the vLLM release that pins it.
references:
  - https://github.com/vllm-project/vllm/issues/21991
  - https://github.com/pytorch/pytorch/issues/146594
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.10.0
      ValueError: infer_schema(func): Parameter block_size has unsupported type list[int].
    says: torch==2.7.1
  - 'ValueError: infer_schema(func): Parameter block_shape has unsupported type typing.Optional[list[int]].'
  - |
    AssertionError: cuda platform needs torch>=2.4 to support custom op, chances are you are using an old version of pytorch
near_misses:
  - 'ValueError: infer_schema(func): Parameter options has unsupported type dict[str, int].'
