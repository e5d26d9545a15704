id: context-length-exceeded
title: A request does not fit the context length
category: request
confidence: high
match:
  - message: 'maximum context length is (?P<limit>\d+) tokens\. However, you requested \d+ tokens \((?P<prompt_tokens>\d+) in the messages, (?P<output_tokens>\d+) in'
  - message: 'is too large: (?P<output_tokens>\d+)\. This model\W{1,4}s maximum context length is (?P<limit>\d+) tokens and your request has (?P<prompt_tokens>\d+)'
  - message: 'maximum context length is (?P<limit>\d+) tokens\. However, you requested (?P<output_tokens>\d+) output tokens(?: and your prompt contains (?P<prompt_tokens>\d+) input)?'
  - message: 'maximum context length is (?P<limit>\d+) tokens(?:\. However, (?:you requested|your request has|your prompt contains) (?P<prompt_tokens>\d+) (?:input )?tokens)?'
  - message: 'prompt \(length (?P<prompt_tokens>\d+)\) (?:plus .{0,70})?is longer than the maximum model length of (?P<limit>\d+)'
  - message: 'Prompt length of (?P<prompt_tokens>\d+) is longer than the maximum model length of (?P<limit>\d+)'
  - message: 'The prompt \(total length (?P<prompt_tokens>\d+)\) is too long to fit into the model \(context length (?P<limit>\d+)'
  - message: 'Input length \((?P<prompt_tokens>\d+)\) exceeds model\W{1,4}s maximum context length \((?P<limit>\d+)'
  - message: 'You passed \d+ input (?:tokens|characters) and requested (?P<output_tokens>\d+) output tokens\. However, the model\W{1,4}s context length is only (?P<limit>\d+)'
  - message: 'max_(?:completion_|output_)?tokens\W{1,5}(?P<output_tokens>\d+)\)? ?cannot be greater than \D{1,60}(?P<limit>\d+)'
  - message: 'max_tokens must be at least 1, got -(?!1\b)\d'
compute: request_length
explanation: The prompt, with its chat template and any media, and the answer must fit into the context length together.
details:
  - The limit is {limit} tokens.
  - text: The prompt alone has {prompt_tokens}.
  - text: A negative `max_tokens` is what is left when a longer prompt is subtracted from the limit.
    when: {limit: unset}
fixes:
  - summary: Ask for at most {output_room} output tokens, or leave `max_tokens` out of the request.
  - summary: Lower `max_tokens`, or leave it out of the request.
    when: {output_tokens: set, prompt_tokens: unset}
  - summary: Shorten the prompt, for example by dropping the oldest turns.
  - summary: If the model and the memory allow it, restart with a `--max-model-len` of at least {needed_length}.
  - summary: If the model and the memory allow it, restart with a larger `--max-model-len`.
    when: {needed_length: unset}
references:
  - https://github.com/vllm-project/vllm/blob/v0.6.6/vllm/entrypoints/openai/serving_engine.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/renderers/params.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/v1/engine/input_processor.py
examples:
  - log: |
      ValueError: This model's maximum context length is 4096 tokens. However, you requested 5000 tokens (3000 in the messages, 2000 in the completion).
    says: [at most 1096 output tokens, at least 5000]
  - log: |
      openai.BadRequestError: Error code: 400 - {'error': {'message': "This model's maximum context length is 2048 tokens. However, your request has 3100 input tokens."}}
    says: at least 3101
    never_says: output tokens
  - log: |
      VLLMValidationError: This model's maximum context length is 8192 tokens. However, you requested 8000 output tokens and your prompt contains at least 193 input tokens, for a total of at least 8193 tokens.
    says: Lower `max_tokens`
    never_says: at most
  - |
    ValueError: The decoder prompt (length 9000) is longer than the maximum model length of 8192.
  - |
    ValueError: max_tokens must be at least 1, got -212.
  - log: |
      ValueError: 'max_tokens' or 'max_completion_tokens' is too large: 4000. This model's maximum context length is 4096 tokens and your request has 300 input tokens (4000 > 4096 - 300).
    says: 'at most 3796'
  - |
    ValueError: Prompt length of 9000 is longer than the maximum model length of 8192.
  - |
    ValueError: The prompt (total length 9000) is too long to fit into the model (context length 8192).
  - |
    ValueError: Input length (9000) exceeds model's maximum context length (8192).
  - |
    VLLMValidationError: You passed 193 input tokens and requested 8000 output tokens. However, the model's context length is only 8192 tokens, resulting in a maximum input length of 192 tokens.
  - |
    VLLMValidationError: max_tokens=9000 cannot be greater than max_model_len=max_total_tokens=8192.
near_misses:
  - |
    ValueError: max_tokens must be at least 1, got 0.
