id: token-out-of-vocabulary
title: The prompt has a token that the model does not have
category: request
confidence: high
match:
  message: 'Token id (?P<token_number>\d+) is out of vocabulary'
explanation: Token {token_number} is beyond the model's vocabulary, so the prompt was probably tokenized with another model's tokenizer, or with one that has added tokens.
fixes:
  - summary: Send text, or tokenize with the served model's own tokenizer.
  - summary: In LangChain's `OpenAIEmbeddings`, set `check_embedding_ctx_length=False`, so that it sends text.
    when: {entrypoint: [server, unset], runner: [pooling, unset]}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/renderers/base.py
examples:
  - |
    ValueError: Token id 99123 is out of vocabulary
near_misses:
  - |
    ValueError: The bad word 'acme' is out of vocabulary
