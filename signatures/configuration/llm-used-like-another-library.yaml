id: llm-used-like-another-library
title: The script uses vLLM's objects as it would another library's
category: configuration
match:
  - message: '^''LLM'' object is not (?P<habit>callable)'
  - message: '^(?:type object ''LLM''|''LLM'' object) has no attribute ''(?P<habit>from_pretrained|to|cuda|eval|half|tokenizer|invoke)'''
  - message: '^''(?P<habit>RequestOutput)'' object (?:has no attribute ''(?:text|choices|content|generated_text|token_ids|logprobs)''|is not subscriptable)'
table:
  key: habit
  rows:
    ~callable|invoke: {instead: 'Call `llm.generate(prompts, sampling_params)`, or `llm.chat(messages)`'}
    from_pretrained: {instead: 'Create it with `LLM(model=...)`'}
    ~to|cuda|eval|half: {instead: 'Leave that call out; `LLM(...)` places the model itself, and takes a `dtype`'}
    tokenizer: {instead: 'Call `llm.get_tokenizer()`'}
    RequestOutput: {instead: 'Read the answer from `output.outputs[0]`, as in `output.outputs[0].text`'}
explanation: vLLM's `LLM` and its results differ from those of transformers, LangChain and the OpenAI client.
fixes:
  - summary: '{instead}.'
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/entrypoints/llm.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/outputs.py
examples:
  - log: |
      TypeError: 'LLM' object is not callable
    says: llm.generate(
  - log: |
      AttributeError: type object 'LLM' has no attribute 'from_pretrained'
    says: LLM(model=...)
  - log: |
      AttributeError: 'RequestOutput' object has no attribute 'choices'
    says: outputs[0].text
near_misses:
  - |
    AttributeError: 'LLM' object has no attribute 'llm_engine'
