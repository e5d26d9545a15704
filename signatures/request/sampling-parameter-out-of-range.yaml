id: sampling-parameter-out-of-range
title: The request's `{parameter}` is out of range
category: request
confidence: high
match:
  - message: '\b(?P<parameter>temperature|top_p|min_p|(?:presence|frequency|repetition)_penalty) must be in (?P<span>[\[(][^'']{0,60}?), got'
  - message: '\b(?P<parameter>temperature|repetition_penalty) must be (?P<rule>(?:non-negative|greater than)[^'']{0,60}?), got'
  - message: '\b(?P<parameter>min_tokens|best_of) must be (?P<rule>(?:greater than|less than or)[^'']{0,60}?), got'
  - message: '\b(?P<parameter>top_k) must be (?P<rule>(?:-1 \(disable\), or|0 \(disable\), or)[^'']{0,60}?), got'
  - message: '\b(?P<parameter>max_tokens) must be (?P<rule>at least 1), got (?:0|(?P<unlimited>-1))\b'
  - message: '\b(?P<parameter>n|best_of) must be (?P<rule>1 when using greedy sampling)'
compute: percentage_as_fraction
explanation: vLLM checks the sampling parameters before it runs a request.
fixes:
  - summary: For several different answers, raise `temperature` above 0.
    when: {rule: '~greedy'}
  - summary: Set `{parameter}` to {meant_fraction}; it is a fraction, not a percentage.
  - summary: For no limit, leave `max_tokens` out of a chat request, or write `SamplingParams(max_tokens=None)`; vLLM does not take -1.
    when: {unlimited: set}
  - summary: Change `{parameter}` in the request; it must be {rule}.
  - summary: Change `{parameter}` in the request; it must be in {span}.
  - summary: For no penalty, set `repetition_penalty` to 1.0.
    when: {parameter: repetition_penalty}
  - summary: Or raise `max_tokens`, which is 16 unless you give it.
    when: {parameter: min_tokens, rule: '~max_tokens=16$'}
  - summary: If you sent no `max_tokens`, the prompt fills the whole context; shorten it.
    when: {parameter: max_tokens}
  - summary: For greedy decoding, set `temperature` to 0 and leave `{parameter}` out.
    when: {parameter: [top_p, top_k]}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/sampling_params.py
examples:
  - log: |
      ValueError: top_p must be in (0, 1], got 0.0.
    says: it must be in (0, 1].
  - log: |
      ValueError: max_tokens must be at least 1, got 0.
    says: fills the whole context
  - |
    ValueError: top_k must be -1 (disable), or at least 1, got 0.
  - log: |
      ValueError: n must be 1 when using greedy sampling, got 4.
    says: 'raise `temperature`'
  - |
    ValueError: temperature must be non-negative, got -1.0.
  - log: |
      ValueError: min_tokens must be less than or equal to max_tokens=16, got 32.
    says: 'raise `max_tokens`'
  - log: |
      ValueError: max_tokens must be at least 1, got -1.
    says: 'max_tokens=None'
  - log: |
      ValueError: repetition_penalty must be greater than zero, got 0.
    says: 'to 1.0'
  - log: |
      ValueError: top_p must be in (0, 1], got 90.0.
    says: 'Set `top_p` to 0.9;'
near_misses:
  - |
    ValueError: max_tokens must be at least 1, got -40.
