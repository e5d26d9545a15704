id: weights-file-corrupt
title: A model file is damaged or incomplete
category: model-access
confidence: high
match:
  - message: 'Error while deserializing header|PytorchStreamReader failed (?:reading|locating)|Consistency check failed: file should be of size|GGUF magic invalid'
    not_message: 'unknown variant'
  - message: 'invalid load key|pickle data was truncated|unexpected EOF, expected \d+ more bytes|Ran out of input'
    frame: 'model_loader/weight_utils\.py'
  - message: '^unpack requires a buffer of 8 bytes'
    frame: ':parse_safetensors_file_metadata\Z'
explanation: Its contents do not agree with its own header, which usually follows an interrupted download or copy, or a full disk.
details:
  - text: A safetensors package too old for the file's data types also says `InvalidHeaderDeserialization`.
    when: {message: '~InvalidHeaderDeserialization'}
fixes:
  - summary: Download the model again, over the cached files.
    when: {model: '~^(?!models?/|checkpoints?/)[\w-][\w.-]*/[\w.-]+$'}
    steps: hf download {model} --force-download
    caveat: Before huggingface_hub 0.34 the command is `huggingface-cli`.
  - summary: Check for free disk space, and copy or download again each weights file whose size or `sha256sum` differs from the source's.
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
  - log: |
      Traceback (most recent call last):
        File "/srv/venv/lib/python3.12/site-packages/vllm/transformers_utils/utils.py", line 112, in parse_safetensors_file_metadata
          length_of_metadata = struct.unpack("<Q", f.read(8))[0]
      struct.error: unpack requires a buffer of 8 bytes
    says: 'download again'
near_misses:
  - |
    safetensors_rust.SafetensorError: Error while deserializing header: header too large
