id: speculation-unsupported
title: This kind of speculative decoding does not work with this model or setup
category: configuration
confidence: high
match:
  - message: 'Speculative Decoding with draft models or parallel drafting does not support'
  - message: 'with speculative decoding is not (?:yet )?supported|is not supported with speculative (?:decoding|method)'
    # To drop the one key that is named keeps the speculation.
    not_message: '(?:^|error, )[a-z]+_\w+ is not supported with speculative method'
    # A request's field is refused while the server stays up.
    not_frame: 'vllm/sampling_params\.py|input_processor\.py'
    unless: {phase: serving}
explanation: Each method of speculation supports only some kinds of model and some other features, and the list grows with each release.
fixes:
  - summary: Run without speculative decoding.
    versions: '>=0.8.3'
    remove: --speculative-config
  - summary: Upgrade to vLLM 0.21.0 or later, which takes draft models for multimodal models.
    when: {message: '~multimodal models'}
    upgrade_to: 0.21.0
  - summary: Use the method and the vLLM version that the model's card names for speculation.
references:
  - https://github.com/vllm-project/vllm/issues/41743
  - https://github.com/vllm-project/vllm/blob/v0.20.0/vllm/v1/spec_decode/llm_base_proposer.py
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.20.0
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'speculative_config': {'model': 'acme/tern-small'}}
      NotImplementedError: Speculative Decoding with draft models or parallel drafting does not support multimodal models yet
    says: ['remove --speculative-config', '0.21.0']
  - |
    NotImplementedError: Mamba with speculative decoding is not supported yet.
near_misses:
  - |
    ValueError: Speculative Decoding with draft models needs a tokenizer
  - |
    Traceback (most recent call last):
      File "/opt/venv/lib/python3.12/site-packages/vllm/sampling_params.py", line 50, in verify
    ValueError: trace_decode_token_ids is not supported with speculative decoding.
