id: tool-type-unsupported
title: The request has a kind of tool that vLLM does not offer
category: request
confidence: high
match:
  message: '\btool type \W{0,3}\w+\W{0,3} (?:not supported|is not supported)'
explanation: The client asks for a tool that its usual provider runs on the server, such as web search.
fixes:
  - summary: Turn the client's built-in tools off, and send only function tools.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/entrypoints/openai/parser/harmony_utils.py
examples:
  - |
    ValueError: tool type web_search not supported
near_misses:
  - |
    ValueError: part type audio not supported
