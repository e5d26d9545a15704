origin: captured
about: 'vLLM 0.32.0 on CPU: SIGSTOP to a worker, then a request'
command: vllm serve /opt/lab/models/tiny --host 127.0.0.1 --port 33891 --enforce-eager --kv-cache-memory-bytes 200000000 --max-model-len 2048 --tensor-parallel-size 2
verdict: no_failure
ending: open
inspected:
  signature: stall-process-stopped
  stuck:
  - Worker_TP1
