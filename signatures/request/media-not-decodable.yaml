id: media-not-decodable
title: A request's image, video or audio is damaged or has an unusable shape
category: request
match:
  - message: '(?P<image>cannot identify image file|image file is truncated|broken data stream when reading image)'
  - message: '(?P<shape>Unable to infer channel dimension format|mean must have \d+ elements if it is an iterable|must be larger than factor|absolute aspect ratio must be smaller than)'
  - message: '(?P<frames>Expected reading \d+ frames, but only loaded \d+ frames)'
  - message: '(?P<video>Could not open video stream)'
  - message: '(?P<audio>Invalid or unsupported audio file)'
  - message: 'Error opening <_io\.BytesIO.{0,60}: (?P<audio>(?P<container>Format not recognised))'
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
    unless: {image: set, shape: set, audio: set}
  - summary: Convert the audio to WAV or FLAC.
    when: {audio: set}
  - summary: If every file fails, even a WAV, install the `vllm[audio]` extra on the server, at the release that it runs.
    when: {audio: set}
    unless: {container: set}
  - summary: Upgrade to vLLM 0.18.0 or later, which also transcribes MP4, M4A and WebM.
    when: {container: set}
    upgrade_to: 0.18.0
  - summary: Upgrade to vLLM 0.12.0 or later, which goes on with the frames that it could read.
    when: {frames: set}
    upgrade_to: 0.12.0
references:
  - https://github.com/vllm-project/vllm/issues/20314
  - https://github.com/vllm-project/vllm/issues/20993
  - https://github.com/vllm-project/vllm/blob/v0.12.0/vllm/multimodal/video.py
  - https://github.com/vllm-project/vllm/pull/35109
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
  - log: |
      ValueError: Invalid or unsupported audio file.
    says: [WAV, 'vllm[audio]']
    never_says: 'H.264'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.16.0
      soundfile.LibsndfileError: Error opening <_io.BytesIO object at 0x7f10>: Format not recognised.
    says: 0.18.0
near_misses:
  - |
    ValueError: Unable to infer the model's dtype
