id: request-object-refused
title: Your code gave vLLM a request's settings that it cannot take
category: request
confidence: medium
match:
  exception: 'ValueError|TypeError|AssertionError|VLLMValidationError'
  frame: 'vllm/(?:sampling_params|pooling_params|lora/request)\.py:__post_init__'
  raised_in: 'vllm/(?P<module>sampling_params|pooling_params|lora/request)\.py'
  # Only a traceback that begins in a script shows that vLLM did not make the object itself.
  not_frame: 'vllm/(?:entrypoints|engine|v1|worker|model_executor|benchmarks)/|\A\S*vllm/(?:sampling_params|pooling_params|lora/request)\.py'
table:
  key: module
  rows:
    sampling_params: {call: '`SamplingParams(...)`, or of the `…Params(...)` in it'}
    pooling_params: {call: '`PoolingParams(...)`'}
    lora/request: {call: '`LoRARequest(name, id, path)`'}
explanation: The object's arguments are checked as it is made, before the engine sees it.
fixes:
  - summary: Give `stop` strings only, and put token ids into `stop_token_ids`.
    when: {statement: '~\bself\.stop\b', exception: TypeError}
  - summary: Give `StructuredOutputsParams` exactly one of `json`, `regex`, `choice` and `grammar`.
    when: {message: '~one kind of'}
  - summary: Number the adapters from 1; the second argument of `LoRARequest` can't be 0.
    when: {message: '~^id must be > 0'}
  - summary: Correct your call of {call}, as the message asks.
    when: {statement: '~^(?:raise|assert)\b'}
  - summary: Check the type of each argument in your call of {call}.
    unless: {statement: '~^(?:raise|assert)\b'}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/sampling_params.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/lora/request.py
examples:
  - log: |
      Traceback (most recent call last):
        File "/srv/run.py", line 3, in <module>
        File "/venv/site-packages/vllm/lora/request.py", line 9, in __post_init__
          raise ValueError(text)
      ValueError: id must be > 0, got 0
    says: ['from 1', 'Correct your call of `LoRARequest(name, id, path)`']
  - log: |
      Traceback (most recent call last):
        File "/srv/run.py", line 3, in <module>
        File "/venv/site-packages/trainkit/rollout.py", line 9, in sample
        File "/venv/site-packages/vllm/sampling_params.py", line 9, in __post_init__
          longest = max(map(len, self.stop))
      TypeError: object of type 'int' has no len()
    says: ['`stop_token_ids`', 'Check the type']
    never_says: 'newest vLLM'
  - log: |
      Traceback (most recent call last):
        File "/srv/run.py", line 3, in <module>
        File "/venv/site-packages/vllm/sampling_params.py", line 9, in __post_init__
      ValueError: You can only use one kind of structured outputs constraint but multiple are specified
    says: 'exactly one of'
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_worker.py", line 9, in profile_run
      File "/venv/site-packages/vllm/sampling_params.py", line 9, in __post_init__
    ValueError: an odd thing happened
