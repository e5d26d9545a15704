id: web-framework-mismatch
title: FastAPI does not suit a package that is used with it
category: installation
confidence: high
fatal: true
refines: dependency-version-mismatch
match:
  - message: '''_IncludedRouter'' object has no attribute'
  - message: 'Router\.__init__\(\) got an unexpected keyword argument ''on_(?:startup|shutdown)'''
explanation: vLLM leaves the versions of its web packages open, and this set does not work together. The model and the options are fine.
details:
  - text: FastAPI 0.137 changed how it keeps routes, and the metrics middleware then fails on every request.
    when: {message: '~_IncludedRouter'}
  - text: Starlette 1 dropped an argument that older FastAPI releases pass.
    unless: {message: '~_IncludedRouter'}
fixes:
  - summary: Install a FastAPI that works with both Starlette 1 and the metrics middleware.
    steps: pip install 'fastapi>=0.133,<0.137'
  - summary: Upgrade to vLLM 0.24.0 or later, which bounds FastAPI itself.
    upgrade_to: 0.24.0
references:
  - https://github.com/vllm-project/vllm/issues/45596
  - https://github.com/huggingface/trl/pull/6873
examples:
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.23.0
      Traceback (most recent call last):
        File "/venv/site-packages/prometheus_fastapi_instrumentator/routing.py", line 90, in _get_route_name
      AttributeError: '_IncludedRouter' object has no attribute 'path'
    says: 'fastapi>=0.133,<0.137'
  - log: |
      TypeError: Router.__init__() got an unexpected keyword argument 'on_startup'
    says: 'Starlette 1 dropped'
near_misses:
  - |
    TypeError: Router.__init__() got an unexpected keyword argument 'top_k'
