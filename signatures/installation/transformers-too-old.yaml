id: transformers-too-old
title: The installed transformers is older than this vLLM or model needs
category: installation
match:
  - message: 'Support for Transformers v4 is deprecated and was removed'
  - message: 'Kwargs \[.{1,200}\] are not supported by `MistralCommonTokenizer\.'
compute: newest_transformers
explanation: It is a release of transformers 4, and this needs 5. Another package may have held it back.
fixes:
  - summary: Install the newest transformers that this vLLM can use.
    versions: '>=0.19.1'
    steps: pip install --upgrade {newest_transformers}
  - summary: Upgrade to vLLM 0.19.1 or later, which allows transformers 5, and then upgrade transformers too.
    upgrade_to: 0.19.1
    when: {message: '~Kwargs'}
  - summary: Install transformers 5, in the range that this vLLM requires.
    unless: {newest_transformers: set}
    steps: pip install 'transformers>=5.5.3' vllm
references:
  - https://github.com/vllm-project/vllm/blob/v0.24.0/vllm/transformers_utils/config.py
  - https://github.com/vllm-project/vllm/issues/38560
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.24.0
      ImportError: Support for Transformers v4 is deprecated and was removed in vLLM v0.24.0.
    says: 'transformers>=5.5.3'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.18.0
      ValueError: Kwargs ['reasoning_effort'] are not supported by `MistralCommonTokenizer.apply_chat_template`.
    says: 'vllm>=0.19.1'
  - log: |
      Nvidia driver version        : 570.133.20
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.18.0
      ValueError: Kwargs ['reasoning_effort'] are not supported by `MistralCommonTokenizer.apply_chat_template`.
    says: 'vllm>=0.19.1,<0.20'
near_misses:
  - |
    ValueError: Kwargs ['colour'] are not supported by `MistralCommonBackend.encode`.
