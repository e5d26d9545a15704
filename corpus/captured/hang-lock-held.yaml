origin: captured
about: 'vLLM 0.32.0 on CPU: another process holds the lock on the model''s download'
command: vllm serve acme/tiny --host 127.0.0.1 --port 36095 --enforce-eager --kv-cache-memory-bytes 200000000 --max-model-len 2048 --download-dir /srv/test/weights
verdict: no_failure
ending: open
inspected:
  signature: stall-download-lock
  stuck:
  - Worker
