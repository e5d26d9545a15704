id: in-your-script
title: Code outside vLLM failed
role: hint
category: external
rank: 70
match:
  frame: '\.py:|<ipython|<stdin>|<string>'
  not_frame: '/vllm/'
  when: {raised_by: script}
references:
  - https://github.com/vllm-project/vllm/issues/19964
examples:
  - |
    Traceback (most recent call last):
      File "./evaluate.py", line 9, in main
    KeyError: 'odd'
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/entrypoints/llm.py", line 9, in generate
      File "./evaluate.py", line 9, in callback
    KeyError: 'odd'
