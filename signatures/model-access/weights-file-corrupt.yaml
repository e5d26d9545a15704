id: weights-file-corrupt
title: A model file is damaged or incomplete
category: model-access
confidence: high
match:
  - message: 'Error while deserializing header|PytorchStreamReader failed (?:reading|locating)|Consistency check failed: file should be of size|GGUF magic invalid'
    not_message: 'unknown variant'
  - message: 'invalid load key|pickle data was truncated|unexpected EOF, expected \d+ more bytes|Ran out of input'
    frame: 'model_loader/weight_utils\.py'
explanation: Its contents do not agree with its own header, which usually follows an interrupted download or copy, or a full disk.
details:
  - text: A safetensors package too old for the file's data types also says `InvalidHeaderDeserialization`.
    when: {message: '~InvalidHeaderDeserialization'}
fixes:
  - summary: Download the model again, over the cached files.
    when: {model: '~^(?!models?/|checkpoints?/)[\w-][\w.-]*/[\w.-]+$'}
    steps: hf download {model} --force-download
    caveat: Before huggingface_hub 0.34 the command is `huggingface-cli`.
  - summary: Check for free disk space, compare each file's size and `sha256sum` with the source's, and copy those that differ again.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/15445
  - https://github.com/QwenLM/Qwen3-VL/issues/264
examples:
  - |
    safetensors_rust.SafetensorError: Error while deserializing header: incomplete metadata, file not fully covered
  - |
    RuntimeError: PytorchStreamReader failed reading zip archive: failed finding central directory
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/model_executor/model_loader/weight_utils.py", line 90, in pt_weights_iterator
    EOFError: Ran out of input
near_misses:
  - |
    safetensors_rust.SafetensorError: Error while deserializing header: header too large
