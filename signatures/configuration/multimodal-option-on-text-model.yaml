id: multimodal-option-on-text-model
title: '`{option}` was given for a model that takes only text'
category: configuration
confidence: high
match:
  message: '`(?P<option>limit_mm_per_prompt|mm_processor_kwargs|disable_mm_preprocessor_cache)` is only supported for multimodal models'
explanation: vLLM resolved the checkpoint's `architectures` to a text-only class.
fixes:
  - summary: Drop `--limit-mm-per-prompt`.
    when: {option: limit_mm_per_prompt}
    remove: --limit-mm-per-prompt
  - summary: Drop `--mm-processor-kwargs`.
    when: {option: mm_processor_kwargs}
    remove: --mm-processor-kwargs
  - summary: Drop `--disable-mm-preprocessor-cache`.
    when: {option: disable_mm_preprocessor_cache}
    remove: --disable-mm-preprocessor-cache
  - summary: If the model should take images, check that `architectures` in its `config.json` names a multimodal class that this release supports.
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.9.2/vllm/config.py
examples:
  - |
    ValueError: `limit_mm_per_prompt` is only supported for multimodal models.
near_misses:
  - |
    ValueError: `skip_mm_profiling` is only supported for multimodal models with an encoder.
