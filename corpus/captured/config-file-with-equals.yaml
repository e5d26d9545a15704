origin: captured
about: 'vLLM 0.32.0 on CPU: a --config file written as `option=value` lines. It was forked from a process that had imported vLLM, whose frames are removed.'
command: vllm serve models/tiny --host 127.0.0.1 --port 36425 --enforce-eager --kv-cache-memory-bytes 200000000 --config in/equals.yaml
verdict: located
ending: crashed
signature: null
message: has no attribute 'items'
first_fix: '`option: value`'
