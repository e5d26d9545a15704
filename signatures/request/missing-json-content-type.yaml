id: missing-json-content-type
title: The request was not sent as JSON
category: request
confidence: high
match:
  - message: '''bytes'' object has no attribute ''(?:get|keys)'''
    frame: 'entrypoints/\S*protocol\.py'
  - message: 'Unsupported Media Type: Only \W{1,3}application/json'
explanation: Without a JSON content type the body stays raw bytes. `curl -d` sends a form's content type unless it is told otherwise.
fixes:
  - summary: 'Add the header `Content-Type: application/json` to the request.'
references:
  - https://github.com/vllm-project/vllm/issues/11171
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/entrypoints/openai/protocol.py", line 90, in validate_stream_options
    AttributeError: 'bytes' object has no attribute 'get'
  - |
    openai.BadRequestError: Error code: 400 - {'detail': "Unsupported Media Type: Only 'application/json' is allowed"}
near_misses:
  - |
    Traceback (most recent call last):
      File "client.py", line 9, in main
    AttributeError: 'bytes' object has no attribute 'get'
