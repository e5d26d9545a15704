origin: captured
about: 'vLLM 0.32.0 on CPU: one of two data-parallel ranks is never started'
command: vllm serve /opt/lab/models/tiny --host 127.0.0.1 --port 36815 --enforce-eager --kv-cache-memory-bytes 200000000 --max-model-len 2048 --data-parallel-size 2 --data-parallel-size-local 1 --data-parallel-address
  127.0.0.1 --data-parallel-rpc-port 44051 --api-server-count 1
verdict: no_failure
ending: open
inspected:
  signature: stall-data-parallel-rank-missing
  stuck: []
