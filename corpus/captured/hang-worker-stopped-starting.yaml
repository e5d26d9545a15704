origin: captured
about: 'vLLM 0.32.0 on CPU: SIGSTOP to a worker during the start'
command: vllm serve /opt/lab/models/tiny --host 127.0.0.1 --port 35223 --enforce-eager --kv-cache-memory-bytes 200000000 --max-model-len 2048 --tensor-parallel-size 2
verdict: no_failure
ending: open
inspected:
  signature: stall-process-stopped
  stuck:
  - Worker_TP1
