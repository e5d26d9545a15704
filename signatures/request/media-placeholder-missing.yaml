id: media-placeholder-missing
title: The prompt's media placeholders don't match the attached items
category: request
match:
  - message: 'Expected there to be \d+ prompt (?:updates|replacements|placeholders) corresponding to \d+ \w+ items'
    unless: {phase: [profiling, building-model]}
  - message: 'Failed to apply prompt replacement for mm_items|Found more \W{1,3}\S{1,40} placeholders in input prompt than actual multimodal data items'
    unless: {phase: [profiling, building-model]}
explanation: Each image, video or audio item needs exactly one of the model's placeholders in the prompt. A hand-written prompt or a custom chat template usually lacks them; less often, the model's processor and vLLM disagree.
fixes:
  - summary: Use the chat API or `LLM.chat()` with the model's own template, and write no placeholder yourself.
  - summary: Have vLLM put the placeholders into the text before the template runs.
    when: {--chat-template: set}
    set: {--chat-template-content-format: string}
  - summary: With `LLM.generate()`, build the prompt with the processor's `apply_chat_template()`.
    unless: {entrypoint: server}
references:
  - https://github.com/vllm-project/vllm/issues/14209
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/multimodal/processing/processor.py
examples:
  - |
    RuntimeError: Expected there to be 2 prompt updates corresponding to 2 image items, but instead found 1 prompt updates!
  - |
    AssertionError: Failed to apply prompt replacement for mm_items['image'][0]
near_misses:
  - |
    RuntimeError: Expected there to be 2 keyword arguments corresponding to 2 image items
