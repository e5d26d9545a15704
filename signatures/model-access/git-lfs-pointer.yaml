id: git-lfs-pointer
title: A weights file is probably only a Git LFS pointer
category: model-access
confidence: high
match:
  - exception: 'MemoryError|OverflowError'
    frame: ':parse_safetensors_file_metadata\Z'
  - message: 'Error while deserializing header: (?:HeaderTooLarge|header too large)'
  - message: 'invalid load key, .v.\.|Unsupported operand 118|cloned a repository without having git-lfs installed'
refines: weights-file-corrupt
explanation: The file does not begin as a checkpoint does. A clone made without Git LFS leaves a text stub of about 130 bytes in its place, whose first letters are then read as a huge size or a bad opcode; memory is not short.
fixes:
  - summary: Fetch the real files with `git lfs pull` in the model's folder.
    when: {model: '~^[./]|^(?:models?|checkpoints?)/'}
    steps: [git lfs install, 'git -C {model} lfs pull']
  - summary: Fetch the real files with `git lfs pull` in the model's folder.
  - summary: If the folder is no Git clone, compare the files' sizes with the repository's, and download those that differ again.
    basis: test
references:
  - https://github.com/meta-llama/llama/issues/959
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/transformers_utils/utils.py
examples:
  - |
    safetensors_rust.SafetensorError: Error while deserializing header: HeaderTooLarge
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/transformers_utils/utils.py", line 90, in parse_safetensors_file_metadata
    MemoryError
  - |
    _pickle.UnpicklingError: invalid load key, 'v'.
near_misses:
  - |
    safetensors_rust.SafetensorError: Error while deserializing header: HeaderTooSmall
