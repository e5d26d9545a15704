id: object-storage-refused
title: The model's bucket could not be read
category: model-access
match:
  - message: 'Could not (?:receive runai_response from|send runai_request to) libstreamer'
  - exception: 'NoCredentialsError|PartialCredentialsError|EndpointConnectionError|ClientError|NoSuchBucket|DefaultCredentialsError'
    frame: 'runai_model_streamer|transformers_utils/(?:s3|runai)_utils\.py'
explanation: The config is fetched by the cloud's Python client and the weights by the Run:ai streamer's own, so the address, the credentials and the certificate must work for both.
fixes:
  - summary: Check the bucket's path, and put credentials that can list and read it where vLLM runs; for S3, in `AWS_ACCESS_KEY_ID` and `AWS_SECRET_ACCESS_KEY`.
  - summary: For MinIO or another S3-compatible store, give its address in `AWS_ENDPOINT_URL`, and use path-style requests.
    set: {RUNAI_STREAMER_S3_USE_VIRTUAL_ADDRESSING: 0, AWS_EC2_METADATA_DISABLED: 'true'}
  - summary: Have the streamer log its own error.
    set: {RUNAI_STREAMER_LOG_TO_STDERR: 1, RUNAI_STREAMER_LOG_LEVEL: DEBUG}
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/models/extensions/runai_model_streamer.md
  - https://github.com/run-ai/runai-model-streamer/issues/154
examples:
  - log: |
      ValueError: Could not receive runai_response from libstreamer due to: b'File access error'
    says: 'AWS_ENDPOINT_URL'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/transformers_utils/runai_utils.py", line 90, in pull_files
    botocore.exceptions.NoCredentialsError: Unable to locate credentials
near_misses:
  - |
    Traceback (most recent call last):
      File "/srv/upload.py", line 90, in main
    botocore.exceptions.NoCredentialsError: Unable to locate credentials
