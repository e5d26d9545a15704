id: unknown-sampling-argument
title: This vLLM has no generation argument `{keyword}`
category: configuration
confidence: high
match:
  - message: '^Unexpected keyword argument ''(?P<keyword>\w+)'''
    statement: 'SamplingParams|BeamSearchParams|LoRARequest'
  - message: '^Unexpected keyword argument ''(?P<keyword>use_beam_search|length_penalty|early_stopping|best_of|guided_decoding|structured_outputs|logits_processors|truncate_prompt_tokens)'''
  # These are the names that transformers' `generate()` takes.
  - message: '^Unexpected keyword argument ''(?P<keyword>max_new_tokens|do_sample|num_beams)'''
  - message: '\b(?:SamplingParams\.(?:__init__|from_optional)|LLM\.(?P<method>generate|chat|encode))\(\) got an unexpected keyword argument ''(?P<keyword>\w+)'''
explanation: The calling code was written for another vLLM release, or for another library.
fixes:
  - summary: Remove `{keyword}` from the call.
    when: {raised_by: script}
  - summary: If a library makes the call, install the vLLM release that it asks for, or upgrade the library.
    unless: {raised_by: script}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/sampling_params.py
  - https://github.com/vllm-project/vllm/issues/10566
examples:
  - log: |
      TypeError: Unexpected keyword argument 'use_beam_search'
    says: [removed in vLLM 0.6.3, LLM.beam_search()]
  - log: |
      TypeError: LLM.generate() got an unexpected keyword argument 'prompt_token_ids'
    says: TokensPrompt
  - log: |
      TypeError: Unexpected keyword argument 'max_new_tokens'
    says: '`max_tokens`'
  - |
    Traceback (most recent call last):
      File "/srv/run.py", line 90, in main
        params = SamplingParams(colour=1)
    TypeError: Unexpected keyword argument 'colour'
  - log: |
      TypeError: LLM.generate() got an unexpected keyword argument 'temperature'
    says: 'SamplingParams(temperature=...)'
    never_says: 'Remove'
  - log: |
      TypeError: SamplingParams.__init__() got an unexpected keyword argument 'temprature'
    says: 'Write `temperature`'
  - log: |
      TypeError: LLM.generate() got an unexpected keyword argument 'max_model_len'
    says: 'give `max_model_len` to `LLM(...)`'
near_misses:
  - |
    TypeError: Unexpected keyword argument 'colour'
