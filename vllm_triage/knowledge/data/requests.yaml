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
  Cannot set both .continue_final_message|continue_final_message and add_generation_prompt are not: Set `add_generation_prompt` to false in the request, to continue the last message; or else leave `continue_final_message` out.
  "json_schema. field must be provided": 'Put the schema under `json_schema`, with a name: `{"type": "json_schema", "json_schema": {"name": "answer", "schema": {...}}}`.'
  to be a file-like object, not: Upload the file itself, and not its name. With curl, that is `-F file=@PATH`.
  not support (?:verbose|diarized)_json for: Set `response_format` to `json` or `text`, which every speech model gives.
  Streaming is not (?:currently )?supported|doesn't support streaming: Set `stream` to false in the request.
  adapter .{1,200} conflicts with a served: Load the adapter under a `lora_name` that no served model has.
  ^JSON decode error|^Invalid JSON format: Send valid JSON, with double quotes around keys and strings; in a shell, put single quotes around the whole body.

# Kinds of fault, for a message's first sentence. The first that fits wins. Case plays no part, and a pattern's lines are
# joined without a space. `say` may use a row of `media`: that of the group `medium`, or else of the whole sentence.
faults:
  # What no request can mend.
  - pattern: |-
      not found in (?:the )?tokenizer|\btokenizer (?:is missing|lacks|has (?:no|only)|does not (?:have|contain|define)|could not encode|maps|vocab)
      |\btokenizer \S+ does not match|\b(?:placeholder|token) \S+ has id \d+, expected|\bspecial token IDs must be within|^(?:\w+ ){0,3}response_template\b(?! parsing| fields missing)
    say: Restore the publisher's tokenizer files on the server
    category: model-support
    basis: test
  - pattern: |-
      \b(?:missing|no) \w*processor_config\.json|(?:in|from) (?:the )?image.processor config|\bmodel configuration requires
    say: Restore the publisher's `config.json` and processor files on the server
    category: model-support
    basis: test
  - pattern: |-
      \b(?:API|endpoints?|route) (?:is|are) (?:not available|unavailable|not supported) (?:for|with) this model
    say: Serve a model that has this API, with its publisher's own processor and config files
    category: model-support
  # Media that the model does not take.
  - pattern: |-
      ^(?P<medium>image|video|audio)\b.{0,60}\bmodel\b.{0,120}\b(?:does not (?:have|support|accept|take)|has no)\b
    say: Leave the {one} out of the request, or serve a model that takes it
  - pattern: |-
      \b(?:not support|has no) (?P<medium>image|video|audio)(?: inputs?\b| encoder|s?$)
    say: Leave the {one} out of the request, or serve a model that takes it
  - pattern: |-
      (?:^only|\b(?:only (?:supports?|accepts?)|(?:supports?|accepts?) only)|\b(?:supports?|accepts?)(?=.* only\b))
       (?P<taken>(?:image|video|audio|text)(?:(?:, |,? or |,? and )(?:image|video|audio|text))*)(?: modalit| inputs?\b| content| as input|$)
    say: Send only {taken} input, or serve a model that takes the request's other media
  - pattern: |-
      ^(?:unsupported|unknown) (?:\w+ ){0,3}modality:? ['"]?(?P<medium>image|video|audio)\b
    say: Leave the {one} out of the request, or serve a model that takes it
  - pattern: |-
      \bnot support precomputed|\bnot support embedding data
    say: Send the {one} itself, and not its embeddings
  - pattern: |-
      \bmixing raw (?P<medium>image|video|audio) and embed
    say: Send a request's {one} items all raw, or all as embeddings
  - pattern: |-
      \bnot support (?:both|mixing) .{0,30}(?:image|video|audio).{1,40}(?:image|video|audio)|\b(?:image|text)-only inputs, not both
    say: Send each kind of input in a request of its own
  - pattern: |-
      \b(?:supports|accepts) (?:only |at most )?one (?P<medium>image|video|audio) per\b
    say: Send each {one} in a request of its own
  - pattern: |-
      \b(?:image|video|audio|media|text|prompt)\b(?=.*(?:\b(?:more|fewer|but|mismatch|paired)\b|\bmatch\b)).*(?:placeholder|\bmarker|start and end tokens)(?!.*\b(?:mask|length|grid_thw$))
      |^(?:found )?more \S+ placeholders|^\w+ placeholders do not match|^number of .{1,40} tokens in (?:the )?(?:prompt|text)\b
    say: Give the prompt one placeholder for each {one}. A chat adds them itself, so take the model's special tokens out of the messages' text
  # Media of the wrong size or form.
  - pattern: |-
      \baspect ratio\b.{0,20}(?:exceed|smaller|less|>)
    say: Crop or pad the {one} to a squarer shape
  - pattern: |-
      ^video is (?:longer than|too long)
    say: Send a shorter video, or have fewer of its frames sampled each second
  - pattern: |-
      (?:^|^\w+ |: )(?P<medium>image|video|audio)\b.{0,60}(?:too (?:large|long|big)|\bexceeds?\b|(?:larger|longer) than| > )
    say: Send the {one} {less}
  - pattern: |-
      \b(?P<medium>image|video|audio|waveform)\b.{0,60}(?:too (?:short|small)|(?:height|width) must be at least|more than \d+ (?:\w+ )?samples)
    say: Send {more}
  - pattern: |-
      \b(?:image|video|frame).{0,40}must (?:be (?:3-channel )?RGB|.{0,30}\d channels)
    say: Convert the {one} to RGB
  - pattern: |-
      \b(?:expects|requires|must be) mono\b
    say: Convert the audio to mono
  - pattern: |-
      ^(?:invalid|unsupported|corrupt\w*|(?:could not|failed to|unable to) (?:open|read|decode|load))(?: or \w+| the)? (?P<medium>image|video|audio)(?: (?:file|data|metadata|stream|bytes)\b|:|$)
    say: Check that the {one} is whole, and encode it again as {format}
  - pattern: |-
      ^(?:no|(?:could not|failed to|unable to) [\w ]{1,40}) (?:image|video|audio) (?:frames?|samples|found|streams?|tracks?|dimensions)\b
      |\b(?:no decodable|produced no|at least one (?:video )?)\s?frames?\b|\bempty (?:video|audio)\b|\baudio\b.{0,20}\b(?:NaN|finite)\b
    say: Check that the {one} is whole, and encode it again as {format}
  - pattern: |-
      \bunknown frame rate|\bknown source fps
    say: Encode the video again at a constant frame rate
  - pattern: |-
      (?:_embeds|\bembedding row count)\b.{0,30}(?:mismatch|must match|not match)|\bnot match \w+_embeds\b
    say: Send the encoder's final embeddings, each with the metadata of its own item, such as `image_grid_thw`
    basis: test
  - pattern: |-
      \bsupports \W?transcribe\W?, got translate|\bnot support translation
    say: Send it to `/v1/audio/transcriptions`, as this model does not translate
  # The conversation.
  - pattern: |-
      \bin (?P<field>[a-z_]{1,40}) contain out-of-vocab
    say: Take the ids in `{field}` from this model's own tokenizer, as `/tokenize` gives them
  - pattern: |-
      \bno tool calls? (?:found|but)|\bno call message|Output before \w*ToolCall
    say: Put the assistant's tool call before its result in the conversation, with the same id
  - pattern: |-
      \btool.call (?:function )?arguments must (?:be|decode to) an? (?:JSON )?object
    say: In the assistant's earlier tool calls, make each `arguments` the text of a JSON object
  - pattern: |-
      ^(?P<field>[a-z]+(?:_[a-z]+)*)(?: length)? \(?[\d.]+\)? exceeds (?:the )?maximum(?: allowed)? \(?(?P<limit>[\d.]*\d)
    say: Keep `{field}` in the request to at most {limit}
media:
  image: {one: image, format: PNG or JPEG, less: at a lower resolution, more: a larger image}
  video: {one: video, format: H.264 in MP4, less: with fewer or smaller frames, more: a longer or larger video}
  audio: {one: audio, format: WAV or FLAC, less: in shorter pieces, more: 'longer audio, or pad it with silence'}
  any: {one: image or video, format: 'PNG, or H.264 in MP4', less: at a smaller size, more: a larger one}

# How a message says that a `field` can't be had, or not beside an `other`. Either may be written in words.
unwanted:
  - |-
    ^only one of (?P<field>\S{1,60}) (?:and|or) (?P<other>\S{1,60}) (?:can|may) be
  - |-
    ^(?:the )?(?P<field>.{1,60}?) and (?P<other>.{1,60}?) (?:are (?:mutually )?exclusive|cannot (?:both )?be (?:used|set|combined))
  - |-
    ^(?P<field>.{1,60}?) (?:(?:is|are) (?:not (?:yet )?(?:supported|allowed|compatible)|incompatible)|cannot be (?:used|combined|set))
    (?: together)?(?: with (?P<other>.{1,80})| (?:for|by|on|in) .*|$)
  - |-
    \bcannot (?:set|use|specify) both (?P<field>\S{1,60}) and (?P<other>\S{1,60})$
  - |-
    \bdo(?:es)? not (?:yet )?(?:support|accept) (?P<field>.{1,60}?)(?: parameters?| yet)?$
# Fields that are the request itself, or whose name in words is something else.
never_left_out: [chat_request, chat_template, input_type, max_tokens, output_mode, prompt_token_ids, prompt_tokens, sampling_params, token_ids]
