# What people write in scripts out of habit from other libraries, or from older vLLM releases.
# A row holds only in releases that have what it `needs`: a name, `Class.member` or `call(parameter)`.
# `versions` names the releases outright.

# The call that a frame is the inside of, where the function's name does not tell.
doors:
  'vllm/entrypoints/': LLM
  'vllm/(?:v1/)?engine/async_llm': AsyncLLMEngine
  'vllm/(?:v1/)?engine/llm_engine': LLMEngine
  'vllm/lora/request': LoRARequest
  'vllm/pooling_params': PoolingParams
  'vllm/sampling_params': SamplingParams

# Code that takes a caller's arguments apart. A TypeError here is about them; deeper down it may be vLLM's own.
reception:
  - 'vllm/(?:entrypoints|renderers|inputs|tokenizers|tracing|utils)/'
  - 'vllm/(?:engine/arg_utils|sampling_params|pooling_params|lora/request|v1/engine/(?:input_)?processor|utils)\.py'
  - 'vllm/transformers_utils/\w*utils\.py'
  - 'vllm/(?:v1/)?engine/\w*llm\w*\.py:(?:from_engine_args|add_request|generate)$'

# Names that mean the same. The first that the call, or a call near it, takes is offered.
other_names:
  model_name|model_path|model_id|model_name_or_path|pretrained_model_name_or_path|path: [model, lora_path]
  tokenizer_name|tokenizer_path: [tokenizer]
  cache_dir: [download_dir]
  token|use_auth_token|auth_token|access_token: [hf_token]
  batch_size|max_batch_size: [max_num_seqs]
  max_length|max_len: [max_tokens, max_model_len]
  eos_token_ids?: [stop_token_ids]
  num_beams|beam_size: [beam_width]
  random_seed|manual_seed: [seed]
  min_length: [min_tokens]
  top_logprobs|output_scores: [logprobs]
  params|sampling|generation_config|generation_params: [sampling_params]
  inputs?|texts?|queries|query: [prompts, prompt]
  conversations?|prompts?: [messages]
  show_progress(?:_bar)?|progress_bar: [use_tqdm]
  lora|adapter: [lora_request]
  lora_local_path|local_path|adapter_path: [lora_path]
  lora_id|adapter_id|id: [lora_int_id]
  name|adapter_name: [lora_name]
  json_schema|schema: [json]
  pattern: [regex]
  options: [choice]

# Keywords that are no mere other name. The first row that fits is taken; `in` is a pattern for the call.
keywords:
  - names: guided_decoding|guided_options_request
    say: 'Use `structured_outputs=StructuredOutputsParams(...)` in `SamplingParams`, in place of `{keyword}`. It comes from `vllm.sampling_params`.'
    needs: SamplingParams(structured_outputs)
  - names: (?:guided_)?(?P<kind>json|regex|choice|grammar)
    in: SamplingParams|LLM\..+
    say: 'In place of `{keyword}`, give `SamplingParams` the argument `structured_outputs=StructuredOutputsParams({kind}=...)`. It comes from `vllm.sampling_params`.'
    needs: SamplingParams(structured_outputs)
  - names: response_format|json_schema|schema
    in: SamplingParams|LLM\..+
    say: 'In place of `{keyword}`, give `SamplingParams` the argument `structured_outputs=StructuredOutputsParams(json=schema)`. It comes from `vllm.sampling_params`.'
    needs: SamplingParams(structured_outputs)
  - names: guided_\w+|structured_outputs|response_format
    in: SamplingParams|LLM\..+
    say: 'In place of `{keyword}`, give `SamplingParams` the argument `guided_decoding=GuidedDecodingParams(...)`. It comes from `vllm.sampling_params`.'
    needs: SamplingParams(guided_decoding)
  - names: best_of
    in: SamplingParams
    say: 'Drop `best_of`. To keep the best of several, give its number to `n`, with `logprobs=0`, and choose among the outputs by `cumulative_logprob`.'
  - names: use_beam_search|num_beams|beam_width|length_penalty|early_stopping
    in: SamplingParams|LLM|LLM\.(?:generate|chat)
    say: 'Drop `{keyword}`. For beam search, call `LLM.beam_search()` with `BeamSearchParams(beam_width=..., max_tokens=...)`, from `vllm.sampling_params`.'
    needs: BeamSearchParams
  - names: logits_processors
    in: SamplingParams
    say: 'Drop `logits_processors`. A processor is now a class that `LLM(logits_processors=[...])` takes; for simple cases there are `logit_bias`, `bad_words` and `allowed_token_ids`.'
  - names: truncate_prompt_tokens|truncation|truncate
    in: SamplingParams|LLM\.(?:generate|chat)
    say: 'Take `{keyword}` out, and pass `tokenization_kwargs={"truncate_prompt_tokens": count}` to `generate()` or `chat()`.'
    needs: LLM.generate(tokenization_kwargs)
  - names: add_special_tokens
    in: SamplingParams|LLM\.(?:generate|chat)
    say: 'Take `add_special_tokens` out, and pass `tokenization_kwargs={"add_special_tokens": ...}` to `generate()` or `chat()`.'
    needs: LLM.generate(tokenization_kwargs)
  - names: do_sample
    say: 'Drop `do_sample`: vLLM samples unless `temperature` is 0 in `SamplingParams`.'
  - names: pad_token_id|bos_token_id|attention_mask|padding|return_tensors|use_cache|return_dict_in_generate|return_full_text
    say: 'Drop `{keyword}`, which belongs to transformers; vLLM needs nothing in its place.'
  - names: stream|streaming|streamer
    in: SamplingParams|LLM(?:\..+)?
    say: 'Drop `{keyword}`: `LLM` returns whole answers only. To stream, use `AsyncLLMEngine` or `vllm serve`.'
  - names: enable_thinking|thinking|reasoning_effort
    say: 'Take `{keyword}` out, and pass `chat_template_kwargs={"{keyword}": ...}` to `llm.chat()`.'
    needs: LLM.chat(chat_template_kwargs)
  - names: input_ids|prompt_token_ids|token_ids
    in: LLM\..+
    say: 'Pass token ids as the prompts, `[TokensPrompt(prompt_token_ids=ids)]`, where `ids` is a list of integers. Import that from `vllm.inputs`.'
    needs: TokensPrompt
  - names: (?:image|audio|video)s?|multi_modal_data|pixel_values
    in: LLM\.generate
    say: 'Put `{keyword}` into the prompt, as in `{"prompt": text, "multi_modal_data": {"image": image}}`.'
    needs: TextPrompt
  - names: system|system_prompt
    say: 'Drop `{keyword}`, and begin the messages of `llm.chat()` with `{"role": "system", "content": ...}`.'
    needs: LLM.chat
  - names: lora_path|lora_name|lora|lora_modules|lora_adapter|adapter|adapter_path|adapter_name|peft_model
    in: LLM|SamplingParams|LLM\.(?:generate|chat)
    say: 'Drop `{keyword}`. Create the `LLM` with `enable_lora=True`, and pass `lora_request=LoRARequest(name, 1, path)` to `generate()` or `chat()`.'
  - names: model
    in: SamplingParams|LLM\..+
    say: 'Drop `model` from this call: an `LLM` holds the one model that it was created with.'
  - names: load_in_[48]bit|quantization_config
    in: LLM
    say: 'Drop `{keyword}`, and load a checkpoint that is already quantized; vLLM reads the method from its config.'
  - names: attn_implementation|use_flash_attention(?:_2)?|low_cpu_mem_usage|use_safetensors
    say: 'Drop `{keyword}`, which belongs to transformers; vLLM chooses that by itself.'
  - names: device_map|gpus?|gpu_ids?|devices
    in: LLM
    say: 'Drop `{keyword}`. `CUDA_VISIBLE_DEVICES` chooses the GPUs, and `tensor_parallel_size` spreads the model over them.'
  - names: host|port|api_key|base_url|api_base|url
    in: LLM
    say: 'Drop `{keyword}`: `LLM` runs the model in this process, and is neither a server nor a client. For a server, run `vllm serve`.'

# Classes that another has replaced.
classes:
  - names: GuidedDecodingParams
    say: 'Write `from vllm.sampling_params import StructuredOutputsParams`, and give it to `SamplingParams` as `structured_outputs`.'
    needs: StructuredOutputsParams

# Attributes that a class lacks, and what to write for them.
attributes:
  - of: LLM
    names: complete|completions?|create|predict|run|infer|inference|batch|generate_text|forward|invoke
    say: 'Call `llm.generate(prompts, sampling_params)`, or `llm.chat(messages)`.'
  - of: LLM
    names: stream|generate_stream|stream_generate|astream|agenerate|generate_async
    say: '`LLM` returns whole answers only, from `generate()`. To stream, use `AsyncLLMEngine` or `vllm serve`.'
  - of: LLM
    names: close|shutdown|unload|stop|destroy|terminate|release
    say: 'Write `del llm` in place of `{attribute}()`; the engine stops with the last reference to it.'
  - of: LLM
    names: tokenize|apply_chat_template|decode
    say: 'Call `{attribute}` on `llm.get_tokenizer()`.'
  - of: LLM
    names: config|max_model_len|dtype
    say: 'Read the model''s settings from `llm.llm_engine.model_config`.'
  - of: LLM|LLMEngine
    names: model|model_executor|parameters|named_parameters|state_dict
    say: 'The model lives in another process. Reach it with `llm.apply_model(function)`, with a function from a module that can be imported; that takes `VLLM_ALLOW_INSECURE_SERIALIZATION=1`.'
    versions: '>=0.11.0'
  - of: LLM|LLMEngine
    names: model|model_executor
    say: 'The model lives in another process. Set `VLLM_ENABLE_V1_MULTIPROCESSING=0` to keep it in this one, and reach it with `llm.apply_model(function)`.'
    versions: '>=0.8.0,<0.11.0'
  - of: LLM
    names: load_adapter|load_lora|add_lora|set_adapter
    say: 'Create the `LLM` with `enable_lora=True`, and pass `lora_request=LoRARequest(name, 1, path)` to `generate()` or `chat()`.'
  - of: RequestOutput|CompletionOutput
    names: tool_calls|reasoning|reasoning_content
    say: 'Parse `{attribute}` out of `outputs[0].text` yourself; only `vllm serve` runs the parsers.'
  - of: RequestOutput|CompletionOutput
    names: output_token_ids|output_ids|generated_ids
    say: 'Read `token_ids` of the answer: `output.outputs[0].token_ids`.'
  - of: RequestOutput|CompletionOutput
    names: usage|num_tokens|\w+_tokens
    say: 'Count the tokens yourself: `len(output.prompt_token_ids)` and `len(output.outputs[0].token_ids)`.'

# The attribute that holds what a result is for. The way to it is worked out from the classes' fields.
payloads: [text, embedding, probs, score, logprob]

# What other libraries call the answer.
texts: [choices, completion, content, generated_text, generations, message, output_text, response]

# Fields of a result that are None unless they were asked for.
filled_by:
  - names: logprobs|cumulative_logprob
    statement: (?!.*choices).*
    say: 'Give `SamplingParams` the argument `logprobs=1`, or more.'
  - names: prompt_logprobs
    say: 'Give `SamplingParams` the argument `prompt_logprobs=1`, or more, and skip the first item, which is None even then.'
  - names: metrics
    statement: .*\.metrics\.\w*(?:_time|_ts|_latency|_tokens|time_in_queue)\b.*
    say: 'Give `LLM(...)` the argument `disable_log_stats=False`.'
    versions: '>=0.11.1'

# Parameters whose types say too little.
described:
  prompts: a string, or a list that holds only strings
  logit_bias: a dictionary from token ids to numbers
  messages: a list of dictionaries, each with a `role` and a `content` that is text

# How to make a wanted type of a given one. The first row that fits is taken; all are patterns.
conversions:
  - {given: '\w*Path', wanted: str, say: 'Write `str(...)` around it, or `.read_text()` after it for the file''s text.'}
  - {given: '\w*(?:ForCausalLM|Model)', wanted: str, say: 'vLLM loads the model itself, so give its name or its folder; `save_pretrained()` writes one.'}
  - {given: '\w*Tokenizer\w*', wanted: str, say: 'Give its name or its folder; `save_pretrained()` writes one.'}
  - {given: '(?:Async)?EngineArgs', wanted: str, say: 'Give the engine''s arguments to `LLM(...)` as keywords.'}
  - {given: 'Tensor|ndarray|Series', wanted: 'list.*', say: 'Call `.tolist()` on it.'}
  - {given: 'generator|map|set|dict_\w+|Column', wanted: 'list.*', say: 'Write `list(...)` around it.'}
  - {given: str, wanted: LoRARequest, say: 'Write `LoRARequest(name, 1, path)`, which comes from `vllm.lora.request`.'}
  - {given: dict, wanted: '\w+(?:Params|Args|Request)', say: 'Write `{wanted}(**...)` around it.'}
  - {given: class, wanted: dict, say: 'For a pydantic model, pass its `model_json_schema()`.'}
  - {given: class, wanted: '\w+(?:Params|Args)', say: 'Call the class: `{wanted}()`.'}
  - {given: '.*', wanted: '\w+(?:Params|Args)', say: 'Pass `{wanted}(...)`, with each setting by its name.'}
  - {given: str, wanted: dict.*, say: 'Write it without the quotes; JSON text is for the command line.'}
  - {given: 'str|float', wanted: 'int|float', say: 'Write `{wanted}(...)` around it.'}
  - {given: 'list\[None\]', wanted: '.*', say: 'Leave out the items that are None.'}
  - {given: None, wanted: '.*', say: 'Find out why it has no value, or leave it out where it has a default.'}

# Where a value of the wrong type was probably meant to go.
siblings:
  stop: {'int|list\[int\]': stop_token_ids}
  stop_token_ids: {'str|list\[str\]': stop}
  top_k: {float: top_p}

# Names that are in another package.
elsewhere: {OpenAI: openai, AsyncOpenAI: openai, AutoTokenizer: transformers, VLLM: langchain_community.llms}
