id: remote-code-sought-in-blobs
title: transformers looks for the model's `{source_file}` in the wrong folder of the Hub cache
category: model-access
confidence: high
match:
  message: 'No such file or directory: .\S*/blobs/(?P<source_file>[\w-]+\.py)\b'
explanation: transformers 5.10 to 5.12 follow a snapshot's link into `blobs`, where files are named by their hashes, and look there for what the model's code imports. Downloading into the cache again does not help.
fixes:
  - summary: Install transformers 5.13, which looks in the snapshot.
    steps: pip install 'transformers>=5.13,<5.14'
  - summary: Download the model to a folder of plain files, with `hf download` and its `--local-dir`, and serve that folder.
references:
  - https://github.com/vllm-project/vllm/issues/45647
  - https://github.com/huggingface/transformers/issues/46617
examples:
  - log: |
      FileNotFoundError: [Errno 2] No such file or directory: '/cache/hub/models--acme--tern/blobs/tern_tools.py'
    says: 'transformers>=5.13'
near_misses:
  - |
    FileNotFoundError: [Errno 2] No such file or directory: '/cache/hub/models--acme--tern/blobs/0a1b2c3d.incomplete'
