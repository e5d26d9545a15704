id: media-not-decodable
title: A request's image or video is damaged or has an unusable shape
category: request
match:
  - message: '(?P<image>cannot identify image file|image file is truncated|broken data stream when reading image)'
  - message: '(?P<shape>Unable to infer channel dimension format|mean must have \d+ elements if it is an iterable|must be larger than factor|absolute aspect ratio must be smaller than)'
  - message: '(?P<frames>Expected reading \d+ frames, but only loaded \d+ frames)'
  - message: '(?P<video>Could not open video stream)'
explanation: The server got the data, and could not turn it into the model's input.
details:
  - text: A URL may have returned an error page, or the base64 text may be cut short.
    when: {image: set}
  - text: OpenCV read fewer frames than the video's header announces.
    when: {frames: set}
fixes:
  - summary: Check that the same bytes open with `PIL.Image.open()`.
    basis: test
    when: {image: set}
  - summary: Send an ordinary RGB image, not a tensor of embeddings or an image only a few pixels wide or high.
    when: {shape: set}
  - summary: Encode the video again, as H.264 in MP4.
    unless: {image: set, shape: set}
  - summary: Upgrade to vLLM 0.12.0 or later, which goes on with the frames that it could read.
    when: {frames: set}
    upgrade_to: 0.12.0
references:
  - https://github.com/vllm-project/vllm/issues/20314
  - https://github.com/vllm-project/vllm/issues/20993
  - https://github.com/vllm-project/vllm/blob/v0.12.0/vllm/multimodal/video.py
examples:
  - |
    PIL.UnidentifiedImageError: cannot identify image file <_io.BytesIO object at 0x7f10>
  - log: |
      AssertionError: Expected reading 16 frames, but only loaded 9 frames from video.
    says: 0.12.0
  - log: |
      ValueError: height:1 or width:9 must be larger than factor:28
    says: 'ordinary RGB'
  - log: |
      ValueError: Could not open video stream
    says: 'H.264'
near_misses:
  - |
    ValueError: Unable to infer the model's dtype
