id: content-part-unknown
title: A message has a part of the type `{part}`, which this vLLM does not know
category: request
confidence: high
match:
  message: '(?:Unknown|Unsupported chat content) part type: \W{0,3}(?P<part>\w+)'
explanation: The client was written for another API or a later release. Chat messages name their parts `text`, `image_url` and so on.
fixes:
  - summary: 'Send the image as `{"type": "image_url", "image_url": {"url": ...}}`.'
    when: {part: [image, input_image]}
  - summary: 'Send the video as `{"type": "video_url", "video_url": {"url": ...}}`.'
    when: {part: [video, input_video]}
    versions: '>=0.6.4'
  - summary: Send the part's content as a `text` part, or leave it out; for a document, send its text or images of its pages.
    unless: {part: [image, input_image]}
references:
  - https://github.com/vllm-project/vllm/blob/v0.8.5/vllm/entrypoints/chat_utils.py
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/renderers/chat_utils/chat_message.py
examples:
  - log: |
      NotImplementedError: Unknown part type: image
    says: '"type": "image_url"'
  - |
    VLLMValidationError: Unsupported chat content part type: 'file'. Supported types: image_url, text.
near_misses:
  - |
    ValueError: Missing part type: every part needs one
