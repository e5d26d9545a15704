origin: captured
about: 'vLLM 0.32.0 on CPU: none injected: 0.32.0 CPU fallback has a stale signature when triton-cpu is absent'
command: vllm serve models/smol --host 127.0.0.1 --port 18100 --enforce-eager --kv-cache-memory-bytes 200000000
verdict: located
ending: crashed
signature: null
message: 'RuntimeError: Boolean value of Tensor with more than one value is ambiguous'
first_fix: Try a newer vLLM
