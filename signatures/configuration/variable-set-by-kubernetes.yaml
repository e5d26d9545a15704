id: variable-set-by-kubernetes
title: Kubernetes has overwritten one of vLLM's variables
category: configuration
confidence: high
match:
  - message: 'VLLM_PORT ''[^'']{0,200}'' appears to be a URI'
  - message: 'invalid literal for int\(\) with base 10: ''tcp://'
    frame: 'vllm/envs\.py'
explanation: For each Service, Kubernetes gives the namespace's pods a variable such as `NAME_PORT=tcp://address:port`. A Service named `vllm` so sets `VLLM_PORT`, which vLLM reads as the number of an internal port.
fixes:
  - summary: 'Set `enableServiceLinks: false` in the pod''s spec.'
  - summary: Unset `VLLM_PORT` before vLLM starts; the server's own port is `--port`.
    remove: VLLM_PORT
  - summary: Give the Service a name that does not begin with `vllm`, and start the pod again.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/docs/configuration/env_vars.md
examples:
  - log: |
      ValueError: VLLM_PORT 'tcp://192.0.2.7:8000' appears to be a URI. This may be caused by a Kubernetes service discovery issue
    says: 'enableServiceLinks'
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/envs.py", line 90, in <lambda>
    ValueError: invalid literal for int() with base 10: 'tcp://192.0.2.7:8000'
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/vllm/envs.py", line 90, in <lambda>
    ValueError: invalid literal for int() with base 10: 'true'
