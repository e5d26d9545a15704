id: too-many-media-items
title: A request has more `{modality}` items than the limit
category: request
confidence: high
match:
  - message: 'At most (?P<allowed>\d+) (?P<modality>\w+)\(s\) may be provided in one (?:request|prompt)'
  - message: 'You set (?P<modality>\w+)=(?P<allowed>\d+) \(or defaulted to 1\) in `--limit-mm-per-prompt`, but (?:found|passed) (?P<sent>\d+)'
  - message: 'You set or defaulted to .{1,60} in `--limit-mm-per-prompt`, but passed (?P<sent>\d+) (?P<modality>\w+)'
  - message: '(?P<by_model>The model only supports at most) (?P<allowed>\d+) (?P<modality>\w+) items'
explanation: The limit counts every `{modality}` in the conversation, earlier turns included.
details:
  - It is {allowed} here.
fixes:
  - summary: Allow {sent} images in a prompt.
    when: {modality: image}
    set: {--limit-mm-per-prompt: {image: '{sent}'}}
    caveat: vLLM reserves memory for the limit.
  - summary: >-
      If the model takes more, raise the limit, as in `--limit-mm-per-prompt '{"{modality}": 8}'`.
    unless: {by_model: set, sent: set}
    versions: '>=0.8.5'
    caveat: vLLM reserves memory for the limit.
  - summary: If the model takes more, raise the limit, as in `--limit-mm-per-prompt {modality}=8`.
    unless: {by_model: set, sent: set}
    versions: '>=0.5.5,<0.8.5'
    caveat: vLLM reserves memory for the limit.
  - summary: Raise the limit for `{modality}` to {sent} with `--limit-mm-per-prompt`.
    unless: {modality: image}
  - summary: Send fewer, for example by dropping those of earlier turns.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/multimodal/processing/context.py
  - https://github.com/vllm-project/vllm/blob/v0.6.6/vllm/multimodal/registry.py
examples:
  - |
    ValueError: At most 1 image(s) may be provided in one request.
  - log: |
      ValueError: You set image=1 (or defaulted to 1) in `--limit-mm-per-prompt`, but found 3 items in the same prompt.
    says: '{"image": 3}'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.7.3
      ValueError: At most 1 image(s) may be provided in one request.
    says: --limit-mm-per-prompt image=8
    never_says: '"image"'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.14.1
      ValueError: At most 1 video(s) may be provided in one prompt.
    says: '{"video": 8}'
  - |
    ValueError: You set or defaulted to '{"image": 1}' in `--limit-mm-per-prompt`, but passed 2 image items in the same prompt.
  - log: |
      ValueError: The model only supports at most 1 image items, but you passed 2 image items in the same prompt.
    never_says: 'raise the limit'
near_misses:
  - |
    ValueError: `limit_mm_per_prompt` is only supported for multimodal models.
