id: embedding-input-not-enabled
title: The request sends embeddings, which the server has not turned on
category: request
confidence: high
match:
  message: 'You must set `(?P<switch>--enable-(?:prompt|mm)-embeds)` to input'
explanation: vLLM keeps `{switch}` off by default, because a client could crash the server with it.
fixes:
  - summary: Allow prompt embeddings.
    when: {switch: --enable-prompt-embeds}
    set: {--enable-prompt-embeds: true}
    caveat: Only for trusted clients; a wrong shape can crash the engine.
  - summary: Allow multimodal embeddings.
    when: {switch: --enable-mm-embeds}
    set: {--enable-mm-embeds: true}
    caveat: Only for trusted clients; a wrong shape can crash the engine.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/renderers/embed_utils.py
examples:
  - log: |
      ValueError: You must set `--enable-prompt-embeds` to input `prompt_embeds`.
    says: 'set --enable-prompt-embeds'
    never_says: 'mm-embeds'
  - log: |
      ValueError: You must set `--enable-mm-embeds` to input `image_embeds`
    says: 'set --enable-mm-embeds'
near_misses:
  - |
    ValueError: You must set `--enable-lora` to input adapters
