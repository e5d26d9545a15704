id: audio-file-too-large
title: The audio file is larger than the server takes
category: request
confidence: high
match:
  message: '^Maximum file size exceeded'
explanation: vLLM limits an upload to the speech endpoints, by default to 25 MB.
fixes:
  - summary: Raise the limit.
    increase: {VLLM_MAX_AUDIO_CLIP_FILESIZE_MB: 100}
    caveat: Each upload is decoded whole, in RAM.
  - summary: Send a compressed format, or shorter pieces.
references:
  - https://docs.vllm.ai/en/latest/serving/openai_compatible_server.html#transcriptions-api
examples:
  - log: |
      INFO 06-10 10:00:00 [api_server.py:90] vLLM API server version 0.20.0
      vllm.exceptions.VLLMValidationError: Maximum file size exceeded (parameter=audio_filesize_mb, value=40.2)
    says: 'VLLM_MAX_AUDIO_CLIP_FILESIZE_MB'
near_misses:
  - |
    OSError: NFS write failed: Maximum file size exceeded
