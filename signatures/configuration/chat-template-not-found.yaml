id: chat-template-not-found
title: The chat template file can't be opened
category: configuration
confidence: high
match:
  - message: 'The supplied chat template (?:string )?\((?P<template>.{1,400}?)\) (?:appears path-like|looks like a file path)'
  - message: 'the supplied chat template path doesn''t exist'
explanation: '`--chat-template` takes a file or a whole Jinja template, and text without braces or line breaks counts as a path.'
details:
  - There is no readable file `{template}` where the server runs.
fixes:
  - summary: Give `--chat-template` the absolute path of a Jinja file; in a container, mount it first.
    caveat: The templates in vLLM's `examples/` folder are not installed by pip.
  - summary: Drop `--chat-template`, to use the model's own.
    remove: --chat-template
references:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/entrypoints/chat_utils.py
examples:
  - log: |
      ValueError: The supplied chat template string (templates/acme.jinja) appears path-like, but doesn't exist!
    says: '`templates/acme.jinja`'
  - |
    FileNotFoundError: the supplied chat template path doesn't exist
near_misses:
  - |
    ValueError: As of transformers v4.44, default chat template is no longer allowed
