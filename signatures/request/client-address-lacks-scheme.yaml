id: client-address-lacks-scheme
title: The client's address does not begin with `http://`
category: request
refines: client-lost-server
match:
  - message: '^Request URL is missing an ''http://'' or ''https://'' protocol'
    not_frame: 'huggingface_hub/|modelscope/|-packages/vllm/(?!entrypoints/cli/)'
  - message: '^No connection adapters were found for ''[\w.-]+:\d+/'
    not_frame: 'huggingface_hub/|modelscope/|-packages/vllm/(?!entrypoints/cli/)'
explanation: The client refused the address before it sent anything.
fixes:
  - summary: Write the whole address, as in `http://localhost:8000/v1`, and check that any variable that holds it is set.
references:
  - https://github.com/encode/httpcore/blob/master/httpcore/_sync/connection_pool.py
examples:
  - |
    Traceback (most recent call last):
      File "/srv/venv/lib/python3.12/site-packages/httpx/_transports/default.py", line 118, in map_httpcore_exceptions
        raise mapped_exc(message) from exc
    httpx.UnsupportedProtocol: Request URL is missing an 'http://' or 'https://' protocol.
  - |
    requests.exceptions.InvalidSchema: No connection adapters were found for 'localhost:8000/v1/models'
near_misses:
  - |
    requests.exceptions.InvalidSchema: No connection adapters were found for 's3://bucket/model'
