id: tls-key-without-certificate
title: The server has a TLS key and no certificate
category: configuration
confidence: high
match:
  exception: AssertionError
  statement: '^assert self\.ssl_certfile'
explanation: '`--ssl-keyfile` turns TLS on, and TLS needs the certificate that belongs to the key.'
fixes:
  - summary: Add `--ssl-certfile`, with the path of the certificate's PEM file.
references:
  - https://github.com/encode/uvicorn/blob/master/uvicorn/config.py
examples:
  - log: |
      Traceback (most recent call last):
        File "/venv/site-packages/uvicorn/config.py", line 9, in load
          assert self.ssl_certfile
      AssertionError
    says: Add `--ssl-certfile`
near_misses:
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/uvicorn/config.py", line 9, in load
        assert self.ssl_certfile
    AttributeError: 'Config' object has no attribute 'ssl_certfile'
