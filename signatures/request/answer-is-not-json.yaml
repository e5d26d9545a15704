id: answer-is-not-json
title: The client read an answer as JSON that is none
category: request
match:
  exception: JSONDecodeError
  message: '^Expecting value: line 1 column 1'
  frame: '(?:requests/models|httpx/_models)\.py:json$'
  not_frame: '-packages/(?!requests/|httpx/|simplejson/)'
explanation: vLLM answers a request with `stream` as lines that begin with `data:`, and `/health` with nothing.
fixes:
  - summary: If the request has `stream`, leave that out, or read the answer line by line and parse what follows each `data:`.
  - summary: Print the answer's status and body (`response.text`); a proxy may have answered with a page of its own.
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/entrypoints/openai/api_server.py
examples:
  - |
    Traceback (most recent call last):
      File "/srv/venv/lib/python3.12/site-packages/requests/models.py", line 978, in json
        raise RequestsJSONDecodeError(e.msg, e.doc, e.pos)
    requests.exceptions.JSONDecodeError: Expecting value: line 1 column 1 (char 0)
near_misses:
  - |
    json.decoder.JSONDecodeError: Expecting value: line 1 column 1 (char 0)
