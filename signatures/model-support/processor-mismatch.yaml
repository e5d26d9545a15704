id: processor-mismatch
title: The model's input processor is not the one that vLLM expects
category: model-support
match:
  - message: '^.?(?P<processor>\w+(?:Processor|ProcessorFast|FeatureExtractor)).? object has no attribute'
    not_message: '^.?(?:\w*(?:Logits|Output|Input|MultiModal|SentencePiece)|)Processor'
  - message: 'Invalid type of HuggingFace processor|Unrecognized (?:image processor|video processor|processing class|feature extractor) in|size must contain .shortest_edge. and .longest_edge. keys'
  - exception: 'TypeError|AttributeError|KeyError'
    raised_in: 'transformers/models/\w+/(?:image_|video_)?processing_\w+\.py'
    phase: [profiling]
    not_message: MistralTokenizer
explanation: The processor comes from transformers or from the model's own files, and that version does not fit this vLLM.
fixes:
  - summary: Update the model's `*.py` and `*processor_config.json` files from the original repository; old copies and fine-tunes keep stale ones.
    unless: {raised_by: transformers, message: '~Invalid type of'}
  - summary: Use a transformers release from the time of this vLLM, or the pair that the model's card names.
    steps: pip show vllm transformers
  - summary: Check that the model's folder has the original repository's `*processor_config.json` files.
    basis: test
    when: {message: '~Invalid type of|Unrecognized|size must'}
references:
  - https://github.com/vllm-project/vllm/issues/12820
  - https://github.com/vllm-project/vllm/issues/12168
examples:
  - |
    AttributeError: 'TernVLProcessor' object has no attribute 'get_image_placeholder'
  - |
    ValueError: Unrecognized image processor in /srv/tern-vl.
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/worker/gpu_model_runner.py", line 90, in profile_run
      File "/venv/site-packages/transformers/models/tern/processing_tern.py", line 90, in __call__
    KeyError: 'image_sizes'
near_misses:
  - |
    AttributeError: 'OutputProcessor' object has no attribute 'abort'
