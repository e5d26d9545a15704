id: grammar-error-stops-engine
title: One request's schema did not compile, and that stopped the engine
category: internal
refines: schema-not-supported
match:
  frame: ['structured_output/request\.py:_check_grammar_completion', 'structured_output/backend_\w+\.py:compile_grammar']
  not_message: 'No module named|cannot import name|undefined symbol'
  versions: '<0.26.0'
explanation: The engine compiles every schema with the backend that its first structured request got. By default a later request may pass its check with another backend, and then fail in the engine, where nothing catches the error.
fixes:
  - summary: Name one backend, so that the server refuses a request that this backend can't compile.
    unless: {--structured-outputs-config: '~xgrammar|guidance|outlines|enforcer'}
    versions: '>=0.11.0'
    set: {--structured-outputs-config: {backend: xgrammar}}
  - summary: Upgrade to vLLM 0.26.0 or later, which fails only that request.
    upgrade_to: 0.26.0
  - summary: Find the request, and correct or simplify its JSON schema, regex or grammar.
references:
  - https://github.com/vllm-project/vllm/issues/43920
  - https://github.com/vllm-project/vllm/pull/37642
  - https://github.com/vllm-project/vllm/pull/47312
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.21.0
      Traceback (most recent call last):
        File "/venv/site-packages/vllm/v1/structured_output/request.py", line 90, in _check_grammar_completion
        File "/venv/site-packages/vllm/v1/structured_output/backend_xgrammar.py", line 90, in compile_grammar
      RuntimeError: EBNF parser error at line 1, column 9: Expect element
    says: ['"backend": "xgrammar"', 0.26.0]
near_misses:
  - |
    INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.27.0
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/v1/structured_output/request.py", line 90, in _check_grammar_completion
      File "/venv/site-packages/vllm/v1/structured_output/backend_xgrammar.py", line 90, in compile_grammar
    RuntimeError: EBNF parser error at line 1, column 9: Expect element
