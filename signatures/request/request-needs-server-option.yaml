id: request-needs-server-option
title: The request asks for more log probabilities than the server allows
category: request
confidence: high
match:
  - message: 'Requested (?:sample|prompt) logprobs of (?P<logprobs>\d+), which is (?:is )?greater than max allowed'
  - message: 'Cannot request more than \d+ logprobs'
explanation: vLLM limits their number by default, because a client could overload the server with them.
fixes:
  - summary: Allow {logprobs} log probabilities for each token.
    increase: {--max-logprobs: '{logprobs}'}
  - summary: Raise `--max-logprobs` to the number that the request asks for.
    when: {logprobs: unset}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/sampling_params.py
examples:
  - log: |
      ValueError: Requested sample logprobs of 50, which is greater than max allowed: 20
    says: '--max-logprobs 50'
  - log: |
      ValueError: Cannot request more than 20 logprobs.
    says: 'Raise `--max-logprobs`'
near_misses:
  - |
    ValueError: Cannot request more than 20 choices.
