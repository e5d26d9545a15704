id: about-an-optional-package
title: A class that vLLM calls was never imported
role: hint
category: installation
rank: 29
match:
  exception: TypeError
  message: '^''NoneType'' object is not callable'
  statement: '(?<![\w.])[A-Z][a-z]+[A-Z]\w*\('
  when: {raised_by: vllm}
explanation: Where an optional package can't be imported, vLLM puts None in place of its classes.
fixes:
  - summary: See at the top of that file which package the class comes from. Install it, and check that it imports.
references:
  - https://github.com/vllm-project/vllm/blob/v0.6.3/vllm/attention/backends/flashinfer.py
examples:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/attention/backends/flux.py", line 9, in plan
        self.planner = FluxPlanner(
    TypeError: 'NoneType' object is not callable
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/attention/backends/flux.py", line 9, in plan
        self.planner = self.make_planner(
    TypeError: 'NoneType' object is not callable
