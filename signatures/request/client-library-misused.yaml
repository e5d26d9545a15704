id: client-library-misused
title: OpenAI's client can't do what the script asks of it
category: request
match:
  - exception: AttributeError
    message: '^''(?P<kind>(?:Async)?Stream|ChatCompletion(?:Message|Chunk)?|Completion(?:Choice)?|Choice)'' object has no attribute ''(?P<name>choices|text|content|message|delta|get)'''
    not_frame: '-packages/vllm/'
  - exception: TypeError
    message: '^''(?P<kind>ChatCompletion(?:Message|Chunk)?|Completion(?:Choice)?|Choice|CreateEmbeddingResponse)'' object is not (?P<name>subscriptable)'
    not_frame: '-packages/vllm/'
  - message: '^Missing required arguments; Expected either \((?P<needed>''[^)]{1,80})\)'
    frame: 'openai/_utils/'
  - message: 'You tried to access openai\.(?P<old>\w+), but this is no longer supported'
  - message: '(?P<cut_short>Could not parse response content as the length limit was reached)'
  - message: '^''(?P<unawaited>coroutine)'' object has no attribute ''choices'''
explanation: The error comes from the client's own code, and says nothing about the server.
fixes:
  - summary: Put `await` before the call, or use `OpenAI` in place of `AsyncOpenAI`.
    when: {unawaited: set}
  - summary: Raise `max_tokens`, so that the JSON can be finished before it is parsed.
    when: {cut_short: set}
  - summary: With `stream=True` the call gives chunks, so loop over them and read each `chunk.choices[0].delta.content`; or leave `stream` out.
    when: {kind: '~Stream'}
  - summary: Read the answer's fields as attributes, as in `answer.choices[0].message.content`, or make it a dictionary with `model_dump()`.
    when: {name: [subscriptable, get]}
  - summary: Read a chat's answer from `choices[0].message.content`, a streamed chunk from `choices[0].delta.content`, and a plain completion from `choices[0].text`.
    when: {name: [text, content, message, delta]}
  - summary: Give the call {needed}. A chat takes `messages`, and only `completions.create()` takes a `prompt`.
  - summary: In place of `openai.{old}`, make a client with `OpenAI(base_url=..., api_key=...)`, and call it, as in `client.chat.completions.create()`.
references:
  - https://github.com/openai/openai-python/blob/main/README.md
examples:
  - log: |
      AttributeError: 'Stream' object has no attribute 'choices'
    says: loop over them
  - log: |
      AttributeError: 'Choice' object has no attribute 'text'
    says: '`choices[0].message.content`'
    never_says: loop over them
  - log: |
      TypeError: 'ChatCompletion' object is not subscriptable
    says: as attributes
  - log: |
      Traceback (most recent call last):
        File "/srv/venv/lib/python3.12/site-packages/openai/_utils/_utils.py", line 297, in wrapper
          raise TypeError(msg)
      TypeError: Missing required arguments; Expected either ('messages' and 'model') or ('messages', 'model' and 'stream') arguments to be given
    says: "Give the call 'messages' and 'model'."
  - log: |
      openai.lib._old_api.APIRemovedInV1: You tried to access openai.ChatCompletion, but this is no longer supported in openai>=1.0.0
    says: '`OpenAI(base_url='
  - log: |
      openai.LengthFinishReasonError: Could not parse response content as the length limit was reached
    says: 'Raise `max_tokens`'
  - log: |
      AttributeError: 'coroutine' object has no attribute 'choices'
    says: '`await`'
near_misses:
  - |
    AttributeError: 'Stream' object has no attribute 'cuda_stream'
