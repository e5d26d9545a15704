id: hub-proxy-invalid
title: The Hub's client can't use the proxy that is set
category: model-access
confidence: high
refines: [hub-unreachable, model-config-not-found]
match:
  - message: 'Unknown scheme for proxy URL|Using SOCKS proxy, but the ''socksio'' package is not installed'
  - exception: InvalidURL
    frame: ['httpx/_client\.py:__init__', 'huggingface_hub/']
explanation: From version 1, huggingface_hub connects with httpx, which reads `ALL_PROXY`, `HTTPS_PROXY` and `NO_PROXY` more strictly than before.
fixes:
  - summary: Install httpx's support for SOCKS.
    when: {message: '~socksio'}
    steps: pip install 'httpx[socks]'
  - summary: Begin the proxy's address with `http://` or `socks5://`, or unset `ALL_PROXY` and `all_proxy`.
    when: {message: '~scheme'}
  - summary: Take IPv6 ranges, brackets and line breaks out of `NO_PROXY` and the proxy's address.
    when: {exception: InvalidURL}
  - summary: If the model is already in the cache, skip the Hub.
    set: {HF_HUB_OFFLINE: '1'}
references:
  - https://github.com/encode/httpx/blob/master/httpx/_config.py
examples:
  - log: |
      ValueError: Unknown scheme for proxy URL URL('socks://127.0.0.1:7890/')
    says: 'socks5://'
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/huggingface_hub/utils/_http.py", line 90, in default_client_factory
        File "/venv/site-packages/httpx/_client.py", line 90, in __init__
      httpx.InvalidURL: Invalid port: ':1]'
    says: 'IPv6'
near_misses:
  - |
    ValueError: Unknown scheme for media URL
