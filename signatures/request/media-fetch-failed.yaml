id: media-fetch-failed
title: The server could not download a request's media
category: request
confidence: high
match:
  - exception: '(?P<slow>\w*Timeout\w*)|Client\w+Error|ServerDisconnectedError|HTTPError|ConnectionError|InvalidURL\w*'
    frame: ['vllm/connections\.py:', 'vllm/multimodal/']
    not_frame: 'vllm/assets/'
  - message: 'Failed to fetch media from URL'
    not_message: 'exceeds? VLLM_MAX_'
explanation: The vLLM server, and not the client, downloads each media URL, so it has to reach that address in time.
fixes:
  - summary: Give downloads more time; an image gets 5 seconds by default.
    when: {slow: set}
    increase: {VLLM_IMAGE_FETCH_TIMEOUT: 60}
    caveat: Video and audio have variables of their own.
  - summary: Send the file in the request, as a base64 `data:` URL.
  - summary: Check that the URL opens from the server's machine or container without a login.
    basis: test
references:
  - https://github.com/vllm-project/vllm/issues/10931
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/multimodal/media/connector.py
examples:
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/multimodal/utils.py", line 90, in async_fetch_image
        File "/venv/site-packages/vllm/connections.py", line 90, in async_get_bytes
        File "/venv/site-packages/aiohttp/helpers.py", line 90, in __exit__
      TimeoutError
    says: VLLM_IMAGE_FETCH_TIMEOUT=60
  - log: |
      ValueError: Failed to fetch media from URL: HTTP 403 error
    never_says: TIMEOUT
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/assets/image.py", line 90, in pil_image
      File "/venv/site-packages/vllm/multimodal/utils.py", line 90, in fetch_image
      File "/venv/site-packages/vllm/connections.py", line 90, in get_bytes
    TimeoutError
  - 'ValueError: Failed to fetch media from URL: Request media downloads exceed VLLM_MAX_MEDIA_REQUEST_DOWNLOAD_SIZE_MB=256'
