# What became of options that vLLM removed. The generated option table says when each went.

# `successor` took the flag's place; a dot leads to a key of a JSON option. It gets the flag's value, or else:
#   `value`     the successor's value, where a switch became an option that takes one
#   `by_value`  the options that replace particular values; `only_these` if no other value carries over
#   `lone`      the successor of a single value, where the flag takes a list
#   `by_hand`   a pattern for values that the user has to carry over
# `unneeded` says why a flag has no successor.
# `keyword_until` is the release that removed the `LLM` argument, where that went before the flag.
removed:
  --task:
    successor: --runner
    only_these: true
    by_value:
      embed: {--runner: pooling, --convert: embed}
      embedding: {--runner: pooling, --convert: embed}
      classify: {--runner: pooling, --convert: classify}
      score: {--runner: pooling}
      reward: {--runner: pooling}
      generate: {}
      transcription: {}
      auto: {}
  --override-pooler-config: {successor: --pooler-config}
  --cuda-graph-sizes: {successor: --cudagraph-capture-sizes, lone: --max-cudagraph-capture-size}
  --disable-mm-preprocessor-cache: {successor: --mm-processor-cache-gb, value: 0}
  --enable-multimodal-encoder-data-parallel: {successor: --mm-encoder-tp-mode, value: data}
  --worker-use-ray: {successor: --distributed-executor-backend, value: ray}
  # Their key depends on the release of transformers.
  --rope-scaling: {successor: --hf-overrides, by_hand: .}
  --rope-theta: {successor: --hf-overrides, by_hand: .}
  --guided-decoding-backend: {successor: --structured-outputs-config.backend, by_hand: ':'}
  --guided-decoding-disable-any-whitespace: {successor: --structured-outputs-config.disable_any_whitespace}
  --speculative-model:
    successor: --speculative-config.model
    by_value:
      '[ngram]': {--speculative-config: {method: ngram}}
  --num-speculative-tokens: {successor: --speculative-config.num_speculative_tokens}
  --speculative-model-quantization: {successor: --speculative-config.quantization}
  --speculative-max-model-len: {successor: --speculative-config.max_model_len}
  --speculative-draft-tensor-parallel-size: {successor: --speculative-config.draft_tensor_parallel_size}
  --ngram-prompt-lookup-max: {successor: --speculative-config.prompt_lookup_max}
  --ngram-prompt-lookup-min: {successor: --speculative-config.prompt_lookup_min}
  --num-redundant-experts: {successor: --eplb-config.num_redundant_experts}
  --eplb-window-size: {successor: --eplb-config.window_size}
  --eplb-step-interval: {successor: --eplb-config.step_interval}
  --eplb-log-balancedness: {successor: --eplb-config.log_balancedness}
  --disable-log-requests: {unneeded: requests are no longer logged by default, keyword_until: 0.10.1}
  --enable-reasoning: {unneeded: a reasoning parser alone turns it on}
  --device: {unneeded: the installed build decides the device}
  --use-v2-block-manager: {unneeded: it had become the default}

# Names that people bring from other servers, too far from vLLM's to pass for typos.
other_names:
  --tp: --tensor-parallel-size
  --tp-size: --tensor-parallel-size
  --num-gpus: --tensor-parallel-size
  --context-length: --max-model-len
  --max-seq-len: --max-model-len
  --max-seq-length: --max-model-len
  --max-context-length: --max-model-len
  --num-ctx: --max-model-len
  --max-model-length: --max-model-len
  --torch-dtype: --dtype
  --max-total-tokens: --max-model-len
  --ctx-size: --max-model-len
  --n-ctx: --max-model-len
  --session-len: --max-model-len
  --num-shard: --tensor-parallel-size
  --pp-size: --pipeline-parallel-size
  --dp-size: --data-parallel-size
  --mem-fraction-static: --gpu-memory-utilization
  --cuda-memory-fraction: --gpu-memory-utilization
  --max-running-requests: --max-num-seqs
  --quantize: --quantization
  --pp: --pipeline-parallel-size
  --dp: --data-parallel-size
  --gpu-count: --tensor-parallel-size
  --n-gpus: --tensor-parallel-size
  --gpu-ids: --device-ids
  --gpu-id: --device-ids
  --gpu-fraction: --gpu-memory-utilization
  --gpu-memory-fraction: --gpu-memory-utilization
  --context-size: --max-model-len
  --context-window: --max-model-len
  --max-length: --max-model-len
  --max-batch-size: --max-num-seqs
  --batch-size: --max-num-seqs
  --max-concurrent-requests: --max-num-seqs
  --max-batch-prefill-tokens: --max-num-batched-tokens
  --max-batch-total-tokens: --max-num-batched-tokens
  --chunked-prefill-size: --max-num-batched-tokens
  --page-size: --block-size
  --precision: --dtype
  --random-seed: --seed
  --hostname: --host
  --server-port: --port
  --alias: --served-model-name
  --workers: --api-server-count
  --cache-dir: --download-dir
  --tokenizer-path: --tokenizer
  --tokenizer-name: --tokenizer
  --enable-tools: --enable-auto-tool-choice
  --enable-tool-calling: --enable-auto-tool-choice
  --enable-function-calling: --enable-auto-tool-choice
  --chat-template-kwargs: --default-chat-template-kwargs

# Other programs' switches, and the options that do the same here.
other_switches:
  eager|eager-mode|(?:disable|no)-cuda-?graphs?: {--enforce-eager: true}
  disable-radix-cache|no-cache-prompt: {--enable-prefix-caching: false}
  embeddings?|is-embedding: {--runner: pooling}

# The same, where the value has to be written anew.
other_forms:
  model-path|model-id|model-dir|model-name-or-path: the model's place directly after vllm serve
  lora-paths?|lora-adapters?|adapter(?:-path)?|lora: --enable-lora --lora-modules NAME=PATH
  enable-cors|cors: --allowed-origins, whose default allows every origin
  spec(?:ulative)?-(?:decoding|algorithm): method in --speculative-config
  verbose|debug: VLLM_LOGGING_LEVEL=DEBUG in the environment
  system-prompt|system: a system message in each request
  concurrency|max-concurrent: --max-concurrency (of vllm bench serve)
  num-requests: --num-prompts (of vllm bench)
  qps|rps: --request-rate (of vllm bench serve)
  args|extra-args: 'one option: value line for each, at the top level of the --config file'

# Names from other programs that vLLM has no option for: a pattern for each kind, and what to know of it.
foreign:
  gpus|ipc|shm-size|runtime|rm|network|volume|env|privileged|restart|env-file|it|v: >-
    is an option of docker run, and goes before the image's name; CUDA_VISIBLE_DEVICES chooses vLLM's GPUs
  load-in-[48]bit: >-
    belongs to transformers; give vLLM a checkpoint that is already quantized, whose method it reads from the config
  enable-metrics|metrics: >-
    is not needed, as the server always answers at /metrics
  stop|n|presence-penalty|frequency-penalty|stream: >-
    is no option of the server, and goes into each request
  cpu|cuda|use-cpu|use-gpu: >-
    is not needed, as the installed build decides the device
  device-map: >-
    belongs to transformers; vLLM spreads a model over GPUs by --tensor-parallel-size
  n-gpu-layers|gpu-layers: >-
    belongs to llama.cpp; vLLM puts every layer on the GPU, but for what --cpu-offload-gb keeps in RAM

# Variables of chat templates, which people take for switches.
template_switches:
  --enable-thinking: {enable_thinking: true}
  --disable-thinking: {enable_thinking: false}
  --no-enable-thinking: {enable_thinking: false}

# Each value of --max-lora-rank, by the first release that takes it.
lora_ranks:
  0.4.1: [8, 16, 32, 64]
  0.5.5: [128, 256]
  0.8.0: [320, 512]
