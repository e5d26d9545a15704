id: in-a-chat-template
title: The chat template is not valid Jinja
role: hint
category: configuration
rank: 35
match:
  - exception: 'TemplateSyntaxError|TemplateAssertionError'
    frame: 'chat_template|_compile_jinja_template'
  # A client is told only the message.
  - exception: 'BadRequestError|HTTPError|InternalServerError'
    message: "Encountered unknown tag '|Jinja was looking for|expected token 'end of |No (?:filter|test) named '"
explanation: The server's chat template can't be compiled, so every chat request fails, whatever it holds.
fixes:
  - summary: Correct the Jinja in the file that `--chat-template` names, or without that option in the model's `chat_template.jinja` or `tokenizer_config.json`, and restart the server.
references:
  - https://github.com/vllm-project/vllm/blob/v0.32.0/vllm/renderers/hf.py
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/renderers/hf.py", line 9, in resolve_chat_template_kwargs
      File "/venv/site-packages/jinja2/environment.py", line 9, in parse
    jinja2.exceptions.TemplateSyntaxError: an odd thing happened
  - |
    openai.BadRequestError: Error code: 400 - Encountered unknown tag 'flux'.
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/flashinfer/jit/attention.py", line 9, in render
    jinja2.exceptions.TemplateSyntaxError: an odd thing happened
