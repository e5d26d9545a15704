id: llm-used-like-another-library
title: The script uses vLLM's objects as it would another library's
category: configuration
match:
  - message: '^''LLM'' object is not (?P<habit>callable)'
  - message: '^(?:type object ''LLM''|''LLM'' object) has no attribute ''(?P<habit>from_pretrained|to|cuda|eval|half|tokenizer|invoke)'''
  - message: '^''(?P<habit>RequestOutput)'' object (?:has no attribute ''(?:text|choices|content|generated_text|token_ids|logprobs)''|is not subscriptable)'
  - message: '^''(?P<habit>LLM)'' object does not support the context manager'
  - message: '^''function'' object has no attribute ''(?P<habit>completions)'''
    statement: '(?i)llm\w*\.chat\.completions'
  - message: '^(?:object list can''t be used in ''await''|''list'' object can''t be awaited|''async for'' requires .{0,60} got list)'
    statement: '(?P<habit>await|async for) .*\.(?:generate|chat|embed)\('
  - message: '\b(?P<habit>async_generator)\b'
    statement: '\.generate\(.*(?:request_id|params)'
  - message: '^''dict'' object has no attribute ''(?P<habit>logprob|decoded_token)'''
  - message: '^''(?P<habit>module)'' object is not callable'
    statement: '(?<![\w.])vllm\('
  - exception: IndexError
    statement: '\.(?P<habit>outputs)\[[1-9]\]\.(?:text|token_ids)'
    when: {raised_by: script}
table:
  key: habit
  rows:
    ~callable|invoke: {instead: 'Call `llm.generate(prompts, sampling_params)`, or `llm.chat(messages)`'}
    from_pretrained: {instead: 'Create it with `LLM(model=...)`'}
    module: {instead: 'Create the engine with `vllm.LLM(model=...)`'}
    ~logprob|decoded_token: {instead: 'Each position''s log probabilities are a dictionary by token id, so write `logprobs[i][token_ids[i]].logprob`'}
    ~to|cuda|eval|half: {instead: 'Leave that call out; `LLM(...)` places the model itself, and takes a `dtype`'}
    tokenizer: {instead: 'Call `llm.get_tokenizer()`'}
    RequestOutput: {instead: 'Read the answer from `output.outputs[0]`, as in `output.outputs[0].text`'}
    LLM: {instead: 'Write `llm = LLM(...)`, without `with`; the engine stops with the last reference to it'}
    completions: {instead: 'Call `llm.chat(messages, sampling_params)`; `chat.completions.create` is the OpenAI client''s, for a server'}
    ~await|async for: {instead: 'Call `LLM`''s methods plainly, with no `await` or `async for`; for asynchronous use there is `AsyncLLMEngine`'}
    async_generator: {instead: 'Read the results with `async for output in engine.generate(...)`, inside an `async def`; the last one is complete'}
    outputs: {instead: 'Read `outputs[0]`. A result has as many outputs as `n` in `SamplingParams`, and each prompt has a result of its own'}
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
  - log: |
      TypeError: 'LLM' object does not support the context manager protocol
    says: without `with`
  - log: |
      Traceback (most recent call last):
        File "/srv/run.py", line 9, in main
          llm.chat.completions.create(messages=turns)
      AttributeError: 'function' object has no attribute 'completions'
    says: llm.chat(messages
  - log: |
      Traceback (most recent call last):
        File "/srv/run.py", line 9, in main
          results = await llm.generate(texts)
      TypeError: object list can't be used in 'await' expression
    says: no `await`
  - log: |
      Traceback (most recent call last):
        File "/srv/run.py", line 9, in main
          for result in engine.generate(text, params, "1"):
      TypeError: 'async_generator' object is not iterable
    says: async for output
  - log: |
      Traceback (most recent call last):
        File "/srv/run.py", line 9, in main
          print(results[0].outputs[1].text)
      IndexError: list index out of range
    says: as many outputs as `n`
  - log: |
      AttributeError: 'dict' object has no attribute 'logprob'
    says: by token id
  - log: |
      Traceback (most recent call last):
        File "/srv/run.py", line 9, in main
          llm = vllm("org/model")
      TypeError: 'module' object is not callable
    says: vllm.LLM(
near_misses:
  - |
    AttributeError: 'LLM' object has no attribute 'llm_engine'
