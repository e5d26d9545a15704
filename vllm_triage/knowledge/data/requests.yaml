# What a request to the server holds.

fields: [add_generation_prompt, allowed_token_ids, bad_words, best_of, cache_salt, chat_template, chat_template_kwargs,
  content, continue_final_message, dimensions, echo, encoding_format, frequency_penalty, function_call, include_usage,
  input, json_schema, language, length_penalty, logit_bias, logprobs, max_completion_tokens, max_output_tokens,
  max_tokens, messages, min_p, min_tokens, mm_processor_kwargs, n, parallel_tool_calls, presence_penalty,
  previous_response_id, priority, prompt, prompt_embeds, prompt_logprobs, reasoning_effort, repetition_penalty,
  response_format, role, seed, stop, stop_token_ids, stream, stream_options, structured_outputs, suffix, temperature,
  thinking_token_budget, tool_call_id, tool_calls, tool_choice, tools, top_k, top_logprobs, top_p,
  truncate_prompt_tokens, use_beam_search]

# Options of the server whose keys are defaults for every request.
defaults: [--media-io-kwargs, --mm-processor-kwargs, --override-generation-config, --default-chat-template-kwargs]

# Messages that describe a field without naming it, or whose cure is not to correct it.
complaints:
  empty conversation: Put at least one message into `messages`.
  prompt cannot be empty|prompt_embeds must be provided and non-empty: Send a `prompt` that is not empty.
  must pass at least one prompt: Put at least one text into `input` or `prompt`.
  "Choice .{1,9} cannot be an empty list": Give `choice` in `structured_outputs` at least one text.
  ChatCompletionContentPart: 'Make each message''s `content` a string, or a list of parts such as `{"type": "text", "text": "..."}`.'
  one kind of (?:constraints|guided|structured): Keep only one of `json`, `regex`, `choice` and `grammar` in `structured_outputs`, and no `response_format` beside it.
  Cannot set both .continue_final_message: Set `add_generation_prompt` to false in the request, to continue the last message; or else leave `continue_final_message` out.
  ^JSON decode error|^Invalid JSON format: Send valid JSON, with double quotes around keys and strings; in a shell, put single quotes around the whole body.

# Complaints about a request's image, video or audio that name no field. The first that fits wins.
media:
  - pattern: '^(?P<medium>image|video|audio)\b.{0,60}\bmodel\b.{0,120}\b(?:does not (?:have|support|accept|take)|has no)\b'
    say: Leave the {medium} out of the request, or serve a model that takes it
  - pattern: '^(?P<medium>image|video) aspect ratio'
    say: Crop or pad the {medium} to a squarer shape
  - pattern: '^(?:\w+ )?(?P<medium>image|video|audio)\b.{0,60}(?:too (?:large|long|big)|\bexceeds?\b|(?:larger|longer) than| > )'
    say: Send the {medium} {less}
  - pattern: '^(?:invalid|unsupported|corrupt\w*|(?:could not|failed to|unable to) (?:open|read|decode))(?: or \w+| the)? (?P<medium>image|video|audio)(?: (?:file|data|metadata|stream|bytes)\b|:|$)'
    say: Check that the {medium} is whole, and encode it again as {format}
  - pattern: '^(?:no|(?:could not|failed to|unable to) [\w ]{1,40}) (?P<medium>image|video|audio) (?:frames?|samples|found|streams?|tracks?)\b'
    say: Check that the {medium} is whole, and encode it again as {format}
media_words:
  image: {format: PNG or JPEG, less: at a lower resolution}
  video: {format: H.264 in MP4, less: with fewer or smaller frames}
  audio: {format: WAV or FLAC, less: in shorter pieces}
