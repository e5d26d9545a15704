id: hub-unreachable
title: The model hub could not be reached
category: model-access
confidence: high
match:
  - message: 'HTTPS?ConnectionPool\(host=.(?P<host>[\w.-]*(?:huggingface\.co|hf\.co|hf-mirror\.com|modelscope\.cn))'
  - message: 'We couldn.t connect to .https?://(?P<host>[\w.-]+)|An error happened while trying to locate the files? on the Hub'
  - exception: 'ConnectionError|ConnectError|ConnectTimeout|ReadTimeout|ProxyError|SSLError|ChunkedEncodingError|RemoteProtocolError'
    frame: 'huggingface_hub/|modelscope/'
  - message: '\b5\d\d Server Error.{0,80} for url:? https://(?P<host>huggingface\.co)'
  # The client closes itself after a failed connection, and its retry then fails in these words.
  - message: 'Cannot send a request, as the client has been closed'
    frame: 'huggingface_hub/'
  - message: 'Distant resource does not (?:seem to be on|have an ETag)'
refines: model-config-not-found
explanation: The model's files are not in the local cache, or vLLM wanted to check them, and the request to the hub failed.
details:
  - The host was `{host}`.
fixes:
  - summary: Test the connection from where vLLM runs. Behind a proxy set `HTTPS_PROXY`; for a mirror, `HF_ENDPOINT`.
    basis: test
    steps: curl -sSI https://huggingface.co/api/models
  - summary: If the model is already in the cache, skip the Hub.
    set: {HF_HUB_OFFLINE: '1'}
  - summary: Download the model elsewhere, copy the folder over, and give vLLM its absolute path.
references:
  - https://github.com/Avarok-Cybersecurity/dgx-vllm/issues/16
examples:
  - log: |
      requests.exceptions.ConnectionError: HTTPSConnectionPool(host='huggingface.co', port=443): Max retries exceeded with url: /acme/tern/resolve/main/config.json
    says: '`huggingface.co`'
  - |
    OSError: We couldn't connect to 'https://huggingface.co' to load this file, couldn't find it in the cached files.
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/huggingface_hub/utils/_http.py", line 90, in hf_raise_for_status
    httpx.ConnectError: [Errno -3] Temporary failure in name resolution
  - |
    huggingface_hub.errors.HfHubHTTPError: 504 Server Error: Gateway Time-out for url: https://huggingface.co/acme/tern-7b/resolve/main/config.json
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/huggingface_hub/utils/_http.py", line 90, in hf_raise_for_status
    RuntimeError: Cannot send a request, as the client has been closed.
  - |
    huggingface_hub.errors.FileMetadataError: Distant resource does not seem to be on huggingface.co.
near_misses:
  - |
    requests.exceptions.ConnectionError: HTTPSConnectionPool(host='images.example.org', port=443): Max retries exceeded with url: /cat.png
