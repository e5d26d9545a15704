id: in-your-script
title: Code outside vLLM failed
role: hint
category: external
rank: 70
match:
  frame: '\.py:|<ipython|<stdin>|<string>'
  not_frame: '/vllm/'
  when: {raised_by: script}
fixes:
  - summary: If that text is a model's answer, raise `max_tokens` in `SamplingParams`, which is 16 unless you give it. A `finish_reason` of `length` shows a cut answer.
    when: {exception: JSONDecodeError, entrypoint: offline, phase: serving}
  - summary: Give each variable in `os.environ` a string, as in `"1"`.
    basis: cure
    when: {message: '~^str expected, not '}
references:
  - https://github.com/vllm-project/vllm/issues/19964
examples:
  - |
    Traceback (most recent call last):
      File "./evaluate.py", line 9, in main
    KeyError: 'odd'
  - log: |
      INFO 10-01 08:00:00 [utils.py:5] non-default args: {'model': 'org/model'}
      Processed prompts: 100%|##########| 1/1 [00:01<00:00,  1.00it/s]
      Traceback (most recent call last):
        File "./evaluate.py", line 9, in <module>
      json.decoder.JSONDecodeError: Unterminated string starting at: line 1 column 9 (char 8)
    says: raise `max_tokens`
  - log: |
      Traceback (most recent call last):
        File "./evaluate.py", line 9, in <module>
      TypeError: str expected, not int
    says: os.environ
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/entrypoints/llm.py", line 9, in generate
      File "./evaluate.py", line 9, in callback
    KeyError: 'odd'
