origin: captured
about: 'vLLM 0.32.0 on CPU: the weights are a named pipe that nobody writes to'
command: vllm serve /srv/test/model --host 127.0.0.1 --port 34275 --enforce-eager --kv-cache-memory-bytes 200000000 --max-model-len 2048 --dtype bfloat16
verdict: no_failure
ending: open
inspected:
  signature: stall-weights-read
  stuck:
  - Worker
