# How options bear on each other, and on the user.

# While the user has one of these, setting the option does nothing.
overridden_by:
  --gpu-memory-utilization: [--kv-cache-memory-bytes, --num-gpu-blocks-override]
  --kv-cache-memory-bytes: [--num-gpu-blocks-override]
  --max-cudagraph-capture-size: [--enforce-eager, --cudagraph-capture-sizes]
  --cudagraph-capture-sizes: [--enforce-eager]
  --cuda-graph-sizes: [--enforce-eager]
  --max-seq-len-to-capture: [--enforce-eager]

# A flag that only fills a key in, where the user has not given that.
shorthands: {--mm-processor-device: --mm-processor-kwargs.device}

# A fact that shows an option to be overridden, though the log does not show by what, and what may have done it.
overridden_when:
  --gpu-memory-utilization: {fact: has_fixed_cache, by: VLLM_CPU_KVCACHE_SPACE}

# An option that vLLM refuses, or can't use, without these. Dropping one of them drops the option too, and
# setting the option turns on those that are switches.
needs:
  --lora-modules: [--enable-lora]
  --enable-eplb: [--enable-expert-parallel]
  --eplb-config: [--enable-eplb]
  --enable-elastic-ep: [--enable-eplb]
  --enable-auto-tool-choice: [--tool-call-parser]
  --enable-log-outputs: [--enable-log-requests]
  --collect-detailed-traces: [--otlp-traces-endpoint]
  --mamba-block-size: [--enable-prefix-caching]
  --ssl-keyfile: [--ssl-certfile]
  --decode-context-parallel-size: [--tensor-parallel-size]
  --data-parallel-size-local: [--data-parallel-size]
  --data-parallel-rank: [--data-parallel-size]
  --data-parallel-start-rank: [--data-parallel-size]
  --data-parallel-external-lb: [--data-parallel-size]
  --data-parallel-hybrid-lb: [--data-parallel-size]

# Options that vLLM refuses, or never reads, for a model without experts.
for_experts: [--enable-expert-parallel, --enable-eplb, --moe-backend, --all2all-backend]

# An option that vLLM fills in from another before it logs them. While the two are equal, it goes when the other
# changes, and to drop it alone does nothing.
derived:
  --api-server-count: {from: --data-parallel-size, versions: '>=0.15.0'}

# Values that go when another option does. Left in place, they would be refused, or choose a dropped backend again.
tied:
  --enable-expert-parallel: {--moe-backend: '\w*mega_?moe\w*'}
  --quantization-config: {--quantization: online}
  --attention-backend: {--kv-cache-dtype: 'turboquant\w+|\w+_per_token_head|\w+_ds_mla|nvfp4\w*'}
  VLLM_ROCM_USE_AITER: {--moe-backend: 'aiter\w*', --linear-backend: 'aiter\w*', --attention-backend: 'ROCM_AITER\w+'}
  VLLM_ATTENTION_BACKEND: {--kv-cache-dtype: '\w+_ds_mla'}

# A plugin, and the option that goes with it unless its value is one of vLLM's own.
plugins: {--reasoning-parser-plugin: --reasoning-parser, --tool-parser-plugin: --tool-call-parser}

# Values that work only in a script, which `torchrun` starts.
not_for_servers: {--distributed-executor-backend: external_launcher}

# Values that few kernels take, by the word that messages have for them, and a common one that serves the same end.
# Before those `versions`, some models had no kernel for that either.
commoner:
  --kv-cache-dtype: {rare: 'e5m2|[mn][vx]fp4|turboquant|per_token_head', value: fp8, keeps: a quantized KV cache, versions: '>=0.18.0'}

# Keys that say which kind their JSON option is, so that it goes with them.
kind_keys: [method, model, profiler, kv_connector, ec_connector]
# Keys of a JSON option that have no default to fall back on.
required_keys: [--speculative-config.num_speculative_tokens, --kv-transfer-config.kv_role, --ec-transfer-config.ec_role]

# The model sets a limit that the message does not show, so no step raises these.
capped: [--max-model-len]

# These say which of several processes this is, so a default is no way out of a wrong value.
identities: [--data-parallel-rank, --data-parallel-start-rank, --node-rank]

# What a change costs, said wherever a fix makes it and has no caveat of its own.
costs:
  --trust-remote-code: This runs Python code from the model's repository; read it first.
  --data-parallel-external-lb: Start one instance for each replica, each with its own `--data-parallel-rank`.
  --enforce-eager: Without compilation and CUDA graphs, generation is slower.
  --kv-cache-dtype: A quantized KV cache can lower accuracy.
  --quantization: Quantization can lower accuracy.
  --cpu-offload-gb: Offloaded weights cross the bus on every step, which is much slower.
  --trust-request-chat-template: Clients can then have the server render any template; allow it only for trusted ones.
  --trust-request-mm-kwargs: Clients can then make media processing cost far more; allow it only for trusted ones.
  VLLM_ALLOW_INSECURE_SERIALIZATION: Whoever can reach vLLM's sockets can then run code through pickle.
  VLLM_ALLOW_LONG_MAX_MODEL_LEN: Positions past the trained length can give nonsense or a crash.

# The same, for dropping an option.
removal_costs:
  --tensor-parallel-size: The model must then fit on fewer devices.
  --pipeline-parallel-size: The model must then fit on fewer devices.
  --decode-context-parallel-size: Each device then holds more of the KV cache.
  --prefill-context-parallel-size: Long prompts are then read by fewer devices.
  --data-parallel-size: One replica then takes all the requests.
  --enable-lora: Adapters can no longer be served.
  --ssl-certfile: The server then speaks plain HTTP.
