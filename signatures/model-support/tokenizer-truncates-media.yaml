id: tokenizer-truncates-media
title: The model's tokenizer cuts off the tokens of an image or video
category: model-support
match:
  message: 'Mismatch in `?(?P<modality>\w+)`? token count between text and `?input_ids`?\. Got ids=\[(?!0\])'
explanation: The tokenizer was saved with truncation on, as quantization tools leave it after calibration, so the prompt is cut before every `{modality}` token is in it.
fixes:
  - summary: Turn the processor's truncation off.
    set: {--mm-processor-kwargs: {truncation: false}}
  - summary: Set `truncation` to null in the model's `tokenizer.json`, or give `--tokenizer` the original model.
references:
  - https://github.com/vllm-project/vllm/issues/36653
  - https://github.com/local-inference-lab/vllm/issues/313
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.17.0
      ValueError: Mismatch in `image` token count between text and `input_ids`. Got ids=[4091] and text=[6200].
    says: '{"truncation": false}'
near_misses:
  - |
    ValueError: Mismatch in `image` token count between text and `input_ids`. Got ids=[0] and text=[6200].
