id: batch-line-invalid
title: A line of the batch's input file is no request in OpenAI's batch format
category: request
confidence: high
match:
  message: 'validation errors? for BatchRequestInput (?:(?P<not_json>Invalid JSON|Input should be an object)|(?P<field>(?:custom_id|method|url|body)[\w.]*) (?P<complaint>[^\[]{1,200}?) \[type=)?'
explanation: '`run-batch` reads one whole JSON object from each line.'
details:
  - 'The first complaint is about `{field}`: {complaint}.'
fixes:
  - summary: Write the input as JSONL, with each request whole on one line, and with no list around them.
    when: {not_json: set}
  - summary: 'Correct `{field}` in that line: {complaint}.'
    when: {field: '~^body\.'}
  - summary: 'Write each line as `{"custom_id": "1", "method": "POST", "url": "/v1/chat/completions", "body": {"model": ..., "messages": [...]}}`.'
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/entrypoints/launchers/run_batch.py
examples:
  - log: |
      Traceback (most recent call last):
        File "/srv/venv/lib/python3.12/site-packages/vllm/entrypoints/launchers/run_batch.py", line 838, in run_batch
          request = BatchRequestInput.model_validate_json(request_json)
      pydantic_core._pydantic_core.ValidationError: 1 validation error for BatchRequestInput
      custom_id
        Field required [type=missing, input_value={'prompt': 'hi'}, input_type=dict]
    says: ['about `custom_id`', '"custom_id": "1"']
    never_says: JSONL
near_misses:
  - |
    NameError: name 'BatchRequestInput' is not defined, so no validation errors for BatchRequestInput
