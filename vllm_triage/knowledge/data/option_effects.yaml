# How options bear on each other, and on the user.

# While the user has one of these, setting the option does nothing.
overridden_by:
  --gpu-memory-utilization: [--kv-cache-memory-bytes, --num-gpu-blocks-override]
  --kv-cache-memory-bytes: [--num-gpu-blocks-override]
  --max-cudagraph-capture-size: [--enforce-eager, --cudagraph-capture-sizes]
  --cudagraph-capture-sizes: [--enforce-eager]
  --cuda-graph-sizes: [--enforce-eager]
  --max-seq-len-to-capture: [--enforce-eager]

# What a change costs, said wherever a fix makes it and has no caveat of its own.
costs:
  --trust-remote-code: This runs Python code from the model's repository; read it first.
  --enforce-eager: Without compilation and CUDA graphs, generation is slower.
  --kv-cache-dtype: A quantized KV cache can lower accuracy.
  --quantization: Quantization can lower accuracy.
  --cpu-offload-gb: Offloaded weights cross the bus on every step, which is much slower.
  VLLM_ALLOW_LONG_MAX_MODEL_LEN: Positions past the trained length can give nonsense or a crash.
