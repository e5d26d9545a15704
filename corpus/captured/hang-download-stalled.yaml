origin: captured
about: 'vLLM 0.32.0 on CPU: a mock hub on 127.0.0.1 stops sending the weights'
command: vllm serve acme/tiny --host 127.0.0.1 --port 34959 --enforce-eager --kv-cache-memory-bytes 200000000 --max-model-len 2048 --download-dir /srv/test/weights
verdict: no_failure
ending: open
inspected:
  signature: stall-download
  stuck:
  - Worker
