id: multimodal-cache-out-of-step
title: The two halves of the multimodal cache went out of step
category: internal
confidence: high
match:
  - message: 'Expected a cached item for mm_hash'
  - exception: KeyError
    frame: 'v1/engine/mm_input_cache\.py'
explanation: The front end sends only a hash for media that it believes the engine has cached, and the engine did not have this item.
fixes:
  - summary: Turn the multimodal processor cache off.
    set: {--mm-processor-cache-gb: 0}
    caveat: Repeated media are then processed each time.
  - summary: Turn the multimodal preprocessor cache off.
    versions: '<0.10.1'
    set: {--disable-mm-preprocessor-cache: true}
    caveat: Repeated media are then processed each time.
references:
  - https://github.com/vllm-project/vllm/issues/31404
  - https://github.com/vllm-project/vllm/issues/46354
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.14.1
      AssertionError: Expected a cached item for mm_hash='0af3'
    says: --mm-processor-cache-gb 0
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/engine/mm_input_cache.py", line 90, in get_and_update_p1
    KeyError: '0af3'
near_misses:
  - 'AssertionError: Expected a cached item for this prefix'
