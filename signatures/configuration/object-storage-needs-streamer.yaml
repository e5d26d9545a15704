id: object-storage-needs-streamer
title: This load format can't read from object storage
category: configuration
confidence: high
match:
  message: 'To load a model from (?:object storage \S+|S3), ''load_format'' must be'
explanation: The model is in a bucket, and the chosen loader reads only local files.
fixes:
  - summary: Stream the weights with the Run:ai loader.
    set: {--load-format: runai_streamer}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/config/vllm.py
examples:
  - log: |
      ValueError: To load a model from S3, 'load_format' must be 'runai_streamer', but got 'safetensors'. Model: s3://acme/tern
    says: '--load-format runai_streamer'
near_misses:
  - |
    ValueError: To load a model from a folder, 'load_format' must be 'auto'
