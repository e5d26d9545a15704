id: call-lacks-argument
title: The call of `{call}` lacks `{argument}`
category: configuration
confidence: high
match:
  exception: TypeError
  message: '^(?P<call>LLM(?:\.(?:generate|chat|embed|encode|classify|score))?)(?:\.__init__)?\(\) missing \d required positional arguments?: ''(?P<argument>\w+)'''
explanation: vLLM needs this argument first, or by exactly this name.
fixes:
  - summary: Write `{call}({argument}=...)`, in place of any other name that you gave that value.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/entrypoints/llm.py
examples:
  - log: |
      TypeError: LLM.__init__() missing 1 required positional argument: 'model'
    says: 'LLM(model=...)'
  - log: |
      TypeError: LLM.chat() missing 1 required positional argument: 'messages'
    says: 'LLM.chat(messages=...)'
near_misses:
  - |
    TypeError: ChatLLM.__init__() missing 1 required positional argument: 'model'
