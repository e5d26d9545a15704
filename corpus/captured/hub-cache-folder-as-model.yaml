origin: captured
about: 'vLLM 0.32.0 on CPU: the model is a repository''s folder in the Hub cache, and not its snapshot. It was forked from a process that had imported vLLM, whose frames are removed.'
command: vllm serve models/hub/models--acme--tiny --host 127.0.0.1 --port 39807 --enforce-eager --kv-cache-memory-bytes 200000000
verdict: diagnosed
ending: crashed
signature: model-config-not-found
message: Invalid repository ID or local directory
first_fix: snapshots/
