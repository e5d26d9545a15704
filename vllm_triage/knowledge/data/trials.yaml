# What `fix` may change, in which order, and how it asks a server. Names are shell patterns, in any case.
# `--option.key` is a key of a JSON option, and `name=value` matches that value alone.

# Neither set, altered nor dropped. Each heading completes "it never changes …".
fixed:
  the model:
    - --model
    - --revision
    - --code-revision
    - --tokenizer
    - --tokenizer-revision
    - --hf-config-path
    - --hf-overrides.architectures
    - --hf-overrides.auto_map*
    - --model-loader-extra-config.*uri
    - --served-model-name
    - VLLM_USE_MODELSCOPE
    - VLLM_MODEL_REDIRECT_PATH
  whether the weights are real: ['*load?format=dummy', VLLM_TEST_FORCE_LOAD_FORMAT]
  where models come from:
    [--download-dir, HF_ENDPOINT, HF_HOME, HF_HUB_CACHE, HUGGINGFACE_HUB_CACHE, TRANSFORMERS_CACHE, '*_OFFLINE']
  the address: [--host, --port, --uds, --root-path, VLLM_HOST_IP]
  a key: [--api-key, --hf-token, VLLM_API_KEY, HF_TOKEN*]
  TLS: [--ssl-*, --enable-ssl-refresh]
  middleware or plugins: [--middleware, VLLM_PLUGINS]
  whether a repository's code is run: ['*trust?remote?code']
  what clients may do:
    - --allowed-*
    - --allow-credentials
    - --disable-fastapi-docs
    - --h11-*
    - --logits-processor-pattern
    - VLLM_MEDIA_URL_ALLOW_REDIRECTS
    - VLLM_HTTP_MAX_*
  which devices are used: [--device-ids, '*_VISIBLE_DEVICES', CUDA_DEVICE_ORDER, ZE_AFFINITY_MASK]
  what is reported to others: [VLLM_NO_USAGE_STATS, VLLM_DO_NOT_TRACK, VLLM_USAGE_STATS_SERVER, '*_TELEMETRY']

# The user's own may be dropped. Each heading completes "it never sets …".
never_set:
  what skips a safety check:
    - VLLM_ALLOW_*
    - VLLM_SKIP_*CHECK*
    - VLLM_SKIP_*VALIDATION*
    - '*_INSECURE*'
    - '*_UNSAFE*'
    - '*DISABLE*_CHECK*'
    - '*_NO_WEIGHTS_ONLY*'
    - HSA_OVERRIDE_*
  what lets clients do more:
    - --trust-request-*
    - --enable-mm-embeds
    - --enable-prompt-embeds
    - --enable-tokenizer-info-endpoint
    - --tool-server
    - VLLM_SERVER_DEV_MODE
  what loads other code:
    - --*-cls
    - --*-plugin
    - --logits-processors
    - --model-class-overrides
    - --*module_path
    - LD_PRELOAD
    - VLLM_*_SO_PATH
    - VLLM_RUST_FRONTEND_PATH
  another model: [--speculative-config.model, --speculative-model, --spec-model, --lora-modules]
  what records requests: [--enable-log-requests, --enable-log-outputs, --otlp-traces-endpoint]

# It touches no variable but these, and the `relevant_variables` of host.yaml.
other_variables: [CCL_*, MAX_JOBS, NVCC_THREADS, MKL_THREADING_LAYER, '*_NUM_THREADS', RUNAI_STREAMER_*, CXX, CC]

# Commands that it does not start, by the reason.
refused:
  its options are in a file, and `fix` edits none; write them on the command line: [--config]
  Ray's workers would run outside its process tree; use `--distributed-executor-backend mp`, without RAY_ADDRESS:
    [--distributed-executor-backend=ray, --data-parallel-backend=ray, --worker-use-ray=true, --engine-use-ray=true, 'RAY_ADDRESS=?*']
  it is one part of a server that spans nodes or launchers:
    - --nnodes=[2-9]
    - --nnodes=[1-9][0-9]*
    - --node-rank=[1-9]*
    - --headless=true
    - --api-server-count=0
    - --distributed-executor-backend=external_launcher
    - --data-parallel-rank
    - --data-parallel-start-rank
    - --data-parallel-*-lb=true
    - VLLM_DP_RANK
  a failed start leaves its socket's file behind, and `fix` deletes nothing; give a port instead: [--uds]
  it has no HTTP port that is known beforehand: [--grpc=true, --port=0]

# Fewer local ranks than ranks mean that other nodes have the rest.
local_share: {--data-parallel-size-local: --data-parallel-size}

# These only make the log say more, so no start is spent on them.
only_reveal:
  ['*_LAUNCH_BLOCKING', AMD_SERIALIZE_*, '*_LOG_LEVEL', '*_LOGGING_LEVEL', '*_LOG_TO_STDERR', NCCL_DEBUG*, VLLM_TRACE_FUNCTION, PYTHONFAULTHANDLER, TORCH_SHOW_*]

# Advice may change these, but the search never drops them on a guess.
never_guessed:
  - --disable-log-requests
  - --max-log-len
  - --ignore-patterns
  - '*_SOCKET_IFNAME'
  - '*_CACHE_DIR'
  - VLLM_*_ROOT
  - VLLM_MAX_*
  - VLLM_SKIP_*CHECK*
  - HF_*_TIMEOUT

# These are mostly given to make the model fit or to avoid a bug, so they are dropped last, and in this order.
supports:
  - --max-num-batched-tokens
  - --max-num-seqs
  - --limit-mm-per-prompt
  - --dtype
  - --disable-*
  - '*_DISABLE*'
  - --enforce-eager
  - --quantization
  - --cpu-offload-gb
  - --runner
  - --convert
  - --task
  - --max-model-len
  - --*-parallel-size
  - VLLM_CPU_OMP_THREADS_BIND
  - --gpu-memory-utilization
  - VLLM_CPU_KVCACHE_SPACE
  - --kv-cache-memory-bytes
  - --num-gpu-blocks-override

# Each key of these stands alone, so once dropping the option has helped, the innocent keys are given back.
separable:
  [--compilation-config, --attention-config, --kernel-config, --additional-config, --hf-overrides, --override-generation-config, --mm-processor-kwargs]

# A failure of these categories is a bug, which even the diagnosed fix only avoids.
bugs: [internal, kernel]

# What is lost with an option, where its fix and option_effects.yaml name no cost.
losses:
  --lora-modules: These adapters are no longer loaded.
  --enable-auto-tool-choice: Requests that leave the choice of a tool to the model are then refused.
  --reasoning-parser: Reasoning then stays in the answer's text.
  --speculative-config: Without speculation, generation can be slower.
  --kv-transfer-config: The KV cache is then neither shared nor offloaded.
  --enable-sleep-mode: The server can then not be put to sleep.
  --hf-overrides: The model then runs with its own configuration, which can change its answers.
  --chat-template: Chats then use the model's own template, which can change its answers.
  --runner: The server may then offer other endpoints.
  --convert: The server may then offer other endpoints.
  --kv-cache-dtype: An unquantized KV cache holds fewer tokens.

# The same, for a new value.
new_limits:
  --max-model-len: Requests longer than that are refused.
  --max-num-seqs: No more requests than that run at once.

# For these, advice is tried, but dropping options at a guess is no use.
beyond_options:
  # Where a signature explains the failure.
  categories: [driver, installation, model-access, external]
  signatures:
    - api-host-not-local
    - api-port-in-use
    - architecture-not-supported
    - cache-not-*
    - config-names-no-model
    - cpu-instruction-unsupported
    - disk-full
    - gpu-memory-in-use
    - permission-denied
    - remote-code-*
    - rocm-gpu-not-in-build
    - transformers-unknown-model-type
    - user-not-in-passwd
  # Dropping the option would end these too, but the user wants what it names, and can correct the path.
  missing_files: [check-path-unusable, chat-template-not-found, generation-config-not-found, lora-adapter-not-found]
  # Its category is only the likeliest of several causes.
  but_not: [stall-before-weights]
  # Where no signature explains it.
  exceptions: [ModuleNotFoundError, FileNotFoundError, PermissionError]

# The first that the server serves is the test. Each also names the model. `audio` sends a second of silence.
requests:
  - {path: /v1/completions, body: {prompt: Hello, max_tokens: 4}}
  - {path: /v1/completions, body: {prompt: [1, 2, 3], max_tokens: 4}}  # For a server without a tokenizer.
  - {path: /v1/chat/completions, body: {messages: [{role: user, content: Hello}], max_tokens: 4}}
  - {path: /v1/embeddings, body: {input: Hello}}
  - {path: /classify, body: {input: Hello}}
  - {path: /rerank, body: {query: Hello, documents: [Hello]}}
  - {path: /pooling, body: {input: Hello}}
  - {path: /v1/audio/transcriptions, audio: true}
