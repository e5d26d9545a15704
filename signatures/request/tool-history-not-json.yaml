id: tool-history-not-json
title: An earlier tool call in the conversation has arguments that are not a JSON object
category: request
match:
  - exception: JSONDecodeError
    frame: ':_postprocess_messages$'
  - message: 'Can only get item pairs from a mapping'
    frame: 'chat_template|render_jinja_template'
  - exception: BadRequestError
    message: 'Unterminated string starting at: line 1 column \d+|Expecting \W{1,3},\W{1,3} delimiter: line 1 column \d+'
explanation: vLLM parses the `arguments` of each tool call that the client sends back. One that the model left unfinished, often at `max_tokens`, so fails every later turn.
fixes:
  - summary: Repair or drop that tool call in the history, or begin a new conversation.
  - summary: Upgrade to vLLM 0.29.0 or later, which takes such arguments as empty.
    upgrade_to: 0.29.0
  - summary: Raise `max_tokens`, so that long tool calls are not cut short.
references:
  - https://github.com/vllm-project/vllm/issues/47761
  - https://github.com/vllm-project/vllm/issues/43995
  - https://github.com/vllm-project/vllm/pull/48922
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.24.0
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/entrypoints/chat_utils.py", line 90, in _postprocess_messages
      json.decoder.JSONDecodeError: Unterminated string starting at: line 1 column 14 (char 13)
    says: '0.29.0'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/renderers/hf.py", line 90, in safe_apply_chat_template
    TypeError: Can only get item pairs from a mapping.
  - |
    openai.BadRequestError: Error code: 400 - {'error': {'message': 'Unterminated string starting at: line 1 column 120 (char 119)'}}
near_misses:
  - |
    Traceback (most recent call last):
      File "/srv/client.py", line 90, in main
    json.decoder.JSONDecodeError: Unterminated string starting at: line 1 column 14 (char 13)
