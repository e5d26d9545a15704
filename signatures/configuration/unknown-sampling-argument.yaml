id: unknown-sampling-argument
title: This vLLM has no generation argument `{keyword}`
category: configuration
confidence: high
match:
  - message: '^Unexpected keyword argument ''(?P<keyword>\w+)'''
    statement: 'SamplingParams'
  - message: '^Unexpected keyword argument ''(?P<keyword>use_beam_search|length_penalty|early_stopping|best_of|guided_decoding|structured_outputs|logits_processors|truncate_prompt_tokens)'''
  # These are the names that transformers' `generate()` takes.
  - message: '^Unexpected keyword argument ''(?P<keyword>max_new_tokens|do_sample|num_beams)'''
  - message: '\b(?:SamplingParams\.(?:__init__|from_optional)|LLM\.(?P<method>generate|chat|encode))\(\) got an unexpected keyword argument ''(?P<keyword>\w+)'''
table:
  key: keyword
  rows:
    ~use_beam_search|length_penalty|early_stopping: {removed_in: 0.6.3, instead: LLM.beam_search() with BeamSearchParams}
    num_beams: {instead: LLM.beam_search() with BeamSearchParams}
    best_of: {removed_in: 0.12.0, instead: n}
    guided_decoding: {instead: structured_outputs=StructuredOutputsParams(...), first_with_it: 0.11.0}
    guided_options_request: {removed_in: 0.10.1}
    structured_outputs: {added_in: 0.11.0}
    logits_processors: {removed_in: 0.17.0, instead: 'LLM(logits_processors=[...])'}
    truncate_prompt_tokens: {removed_in: 0.17.0}
    prompt_token_ids: {removed_in: 0.10.2, instead: 'prompts=[TokensPrompt(prompt_token_ids=...)]'}
    max_new_tokens: {instead: max_tokens}
    do_sample: {instead: temperature}
compute: misplaced_keyword
explanation: The calling code was written for another vLLM release, or for another library.
details:
  - '`{keyword}` was removed in vLLM {removed_in}.'
  - '`{keyword}` came only with vLLM {added_in}.'
fixes:
  - summary: Take `{keyword}` out of the call, and pass `sampling_params=SamplingParams({sampling_field}=...)`.
  - summary: Write `{meant_field}` in place of `{keyword}`.
    unless: {instead: set}
  - summary: Move `{engine_argument}` to `LLM(...)`, as it is an argument of the engine.
    unless: {instead: set}
  - summary: Drop `{keyword}`; where you need its effect, use `{instead}`.
    unless: {first_with_it: set, sampling_field: set}
  - summary: Use `{instead}` in place of `{keyword}`.
    when: {first_with_it: set}
    versions: '>=0.11.0'
  - summary: Upgrade to vLLM 0.11.0 or later.
    when: {added_in: 0.11.0}
    upgrade_to: 0.11.0
  - summary: Remove `{keyword}` from the call.
    unless: {instead: set, sampling_field: set, meant_field: set, engine_argument: set}
  - summary: If a library makes the call, install the vLLM release that it asks for, or upgrade the library.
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
    says: 'to `LLM(...)`'
near_misses:
  - |
    TypeError: Unexpected keyword argument 'colour'
