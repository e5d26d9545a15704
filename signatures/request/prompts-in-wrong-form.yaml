id: prompts-in-wrong-form
title: The prompts are not in the form that this `LLM` method takes
category: request
match:
  - message: '^(?P<dictionary>Prompt dictionary must contain) text'
  - message: '^(?P<text>string indices must be integers)'
    frame: ['vllm/entrypoints/llm\.py:chat', 'chat_utils\.py:_parse_chat_message_content']
  - message: '^The lengths of prompts (?:\(\d+\) )?and (?P<listed>params|lora_request|priority)\b'
explanation: '`generate()` takes texts or token ids, and `chat()` takes messages. A list of settings needs one item for each prompt.'
fixes:
  - summary: Pass messages, which have `role` and `content`, to `llm.chat()`. A dictionary for `generate()` needs the key `prompt` or `prompt_token_ids`.
    when: {dictionary: set}
  - summary: Give `chat()` a list of dictionaries, each with `role` and `content`; pass plain text to `generate()`.
    when: {text: set}
  - summary: Give `{listed}` exactly one item for each prompt.
  - summary: Or pass a single object, not in a list, which then holds for all prompts.
    when: {listed: [params, lora_request]}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/renderers/inputs/preprocess.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/entrypoints/common/offline.py
examples:
  - log: |
      TypeError: Prompt dictionary must contain text, tokens, or embeddings
    says: '`llm.chat()`'
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/entrypoints/llm.py", line 9, in chat
        File "/venv/site-packages/vllm/entrypoints/chat_utils.py", line 9, in _parse_chat_message_content
      TypeError: string indices must be integers, not 'str'
    says: a list of dictionaries
  - log: |
      ValueError: The lengths of prompts and params must be the same.
    says: [one item for each prompt, a single object]
near_misses:
  - |
    TypeError: string indices must be integers, not 'str'
