id: transformers-too-new
title: The installed transformers is newer than the code that uses it
category: installation
confidence: high
refines: [dependency-version-mismatch]
match:
  - message: 'has no attribute ''?(?P<symptom>all_special_tokens_extended|batch_encode_plus)\b'
    # transformers words it without `object`; with it, the tokenizer is not one of its own.
    not_message: 'object has no attribute'
  - message: '''(?P<symptom>aimv2)'' is already used by a Transformers config'
  - message: 'Received a (?:Cached)?(?P<symptom>WhisperTokenizerFast) for argument tokenizer'
  - message: 'cannot import name ''(?P<symptom>ALLOWED_LAYER_TYPES|AutoModelForVision2Seq|is_torch_fx_available|SlidingWindowCache|LossKwargs|LlamaFlashAttention2)'' from ''transformers'
  - message: 'cannot import name ''(?P<symptom>VideoInput)'' from ''transformers\.image_utils'
  - message: '''\w+'' is a (?P<symptom>per-layer attribute) and may vary across layers'
  - message: 'has no attribute ''(?P<symptom>all_tied_weights_keys)'''
  - exception: KeyError
    message: '^''default'''
    statement: '(?P<symptom>ROPE_INIT_FUNCTIONS)\['
table:
  key: symptom
  rows:
    ~all_special_tokens_extended|batch_encode_plus|ALLOWED_LAYER_TYPES|AutoModelForVision2Seq|is_torch_fx_available|SlidingWindowCache: {changed_in: '5'}
    ~all_tied_weights_keys|ROPE_INIT_FUNCTIONS: {changed_in: '5'}
    per-layer attribute: {changed_in: '5.15'}
    ~aimv2|LossKwargs: {changed_in: '4.54'}
    WhisperTokenizerFast: {changed_in: '4.53'}
    VideoInput: {changed_in: '4.52'}
    LlamaFlashAttention2: {changed_in: '4.48'}
compute: older_transformers
explanation: The code that failed relies on how an older transformers handled `{symptom}`.
details:
  - That changed in transformers {changed_in}.
  - {text: "It is the model's own code, not vLLM's.", when: {raised_by: remote-code}}
fixes:
  - summary: Go back to a transformers from before the change.
    steps: pip install {older_transformers}
    caveat: Models that only a later transformers knows will not load.
  - summary: Upgrade to a vLLM that no longer reads this attribute.
    when: {symptom: all_special_tokens_extended}
    upgrade_to: 0.12.0
  - summary: Upgrade to a vLLM that works with this transformers.
    when: {symptom: [aimv2, WhisperTokenizerFast]}
    upgrade_to: 0.10.0
  - summary: Upgrade to a vLLM that knows the new name.
    when: {symptom: ALLOWED_LAYER_TYPES}
    upgrade_to: 0.14.0
  - summary: Upgrade to a vLLM that reads each layer's own config.
    when: {symptom: per-layer attribute}
    upgrade_to: 0.28.0
  - summary: Use a newer revision of the model or package that the traceback's last frame belongs to.
    unless: {raised_by: vllm, symptom: [aimv2, WhisperTokenizerFast, ALLOWED_LAYER_TYPES], older_transformers: set}
references:
  - https://github.com/vllm-project/vllm/blob/v0.11.0/vllm/transformers_utils/tokenizer.py
  - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/transformers_utils/configs/ovis.py
  - https://github.com/vllm-project/vllm/issues/20671
  - https://github.com/vllm-project/vllm/issues/51744
  - https://github.com/AnswerDotAI/rerankers/issues/77
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.11.0
      AttributeError: Qwen2Tokenizer has no attribute all_special_tokens_extended
    says: ['transformers>=4.55.2,<5', 'vllm>=0.12.0']
  - log: "ValueError: 'aimv2' is already used by a Transformers config, pick another name."
    says: transformers<4.54
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.11.0
      ImportError: cannot import name 'LossKwargs' from 'transformers.utils'
    never_says: pip install
  - |
    TypeError: Received a CachedWhisperTokenizerFast for argument tokenizer, but a WhisperTokenizer was expected.
  - log: |
      ImportError: cannot import name 'VideoInput' from 'transformers.image_utils'
    says: 'transformers 4.52'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.27.0
      transformers.integrations.heterogeneity.configuration_utils.AmbiguousGlobalPerLayerAttributeError: 'head_dim' is a per-layer attribute and may vary across layers.
    says: ['transformers>=5.5.3,<5.15', 'vllm>=0.28.0']
  - |
    AttributeError: 'TernModel' object has no attribute 'all_tied_weights_keys'
  - |
    Traceback (most recent call last):
      File "/cache/transformers_modules/acme/modeling_tern.py", line 90, in __init__
        self.rope_init_fn = ROPE_INIT_FUNCTIONS[self.rope_type]
    KeyError: 'default'
near_misses:
  - "AttributeError: 'NoneType' object has no attribute 'batch_encode_plus'"
  - "ImportError: cannot import name 'Gemma3Config' from 'transformers'"
