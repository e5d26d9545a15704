# What options ask of each other and of the environment, for `vllm-triage check` and for each corrected command.
# `when`, `unless` and `versions` are as in a signature; a dot leads to a key of a JSON option.

# `less`, `not_less` and `indivisible` compare two options that are both given.
# `error` is what vLLM would say, and finds the signature that has the advice. Without one, `needs` is offered,
# or `takes`, which says what the first option should be where leaving it out is no cure.
# `certain` says that the signature's first fix is the one correction; `set` states it outright.
combinations:
  - when: {--enable-auto-tool-choice: set, --tool-call-parser: unset}
    versions: '>=0.6.0'
    says: --enable-auto-tool-choice is given without --tool-call-parser
    error: 'Error: --enable-auto-tool-choice requires --tool-call-parser'
  - when: {--enable-reasoning: set, --reasoning-parser: unset}
    versions: '>=0.7.1,<0.9.0'
    says: --enable-reasoning is given without --reasoning-parser
    error: 'Error: --enable-reasoning requires --reasoning-parser'
  - when: {--enable-log-outputs: set, --enable-log-requests: unset}
    versions: '>=0.11.0'
    says: --enable-log-outputs is given without --enable-log-requests
    needs: --enable-log-requests
  - when: {--enable-per-request-metrics: set, --disable-log-stats: set}
    says: --enable-per-request-metrics needs the statistics that --disable-log-stats turns off
  - when: {--grpc-port: set, --grpc: set}
    says: --grpc-port and --grpc exclude each other
  - when: {--api-server-count: '>1', --headless: set}
    versions: '>=0.11.1'
    says: --api-server-count is given with --headless, which starts no API server
  - when: {--ssl-keyfile: '~.', --ssl-certfile: unset}
    unless: {--headless: set}
    says: --ssl-keyfile is given without --ssl-certfile
    needs: --ssl-certfile
  - when: {--collect-detailed-traces: set, --otlp-traces-endpoint: unset}
    versions: '>=0.11.1'
    says: --collect-detailed-traces is given without --otlp-traces-endpoint
    needs: --otlp-traces-endpoint
  - when: {--lora-modules: '~=|path', --enable-lora: unset}
    fatal: false
    says: --lora-modules is given without --enable-lora
    needs: --enable-lora
  - when: {--max-cpu-loras: set, --enable-lora: set}
    less: [--max-cpu-loras, --max-loras]
    says: --max-cpu-loras {--max-cpu-loras} is below --max-loras {--max-loras}
    error: max_cpu_loras ({--max-cpu-loras}) must be >= max_loras ({--max-loras}).
    certain: true
  - when: {--max-num-batched-tokens: set}
    less: [--max-num-batched-tokens, --max-num-seqs]
    says: --max-num-batched-tokens {--max-num-batched-tokens} is below --max-num-seqs {--max-num-seqs}
    error: max_num_batched_tokens ({--max-num-batched-tokens}) must be greater than or equal to max_num_seqs ({--max-num-seqs}).
  - when: {--enable-chunked-prefill: false}
    less: [--max-num-batched-tokens, --max-model-len]
    # Some releases turn chunked prefill on, whatever the option says.
    fatal: false
    says: --max-num-batched-tokens {--max-num-batched-tokens} can't hold --max-model-len {--max-model-len} without chunked prefill
    error: max_num_batched_tokens ({--max-num-batched-tokens}) is smaller than max_model_len ({--max-model-len}).
  - when: {--mamba-block-size: set, --enable-prefix-caching: false}
    fatal: false
    says: --mamba-block-size is given without prefix caching
    error: --mamba-block-size can only be set with --enable-prefix-caching
  - when: {--speculative-config.method: ngram}
    unless: {--speculative-config: ~num.speculative.tokens, --spec-tokens: set}
    says: --speculative-config has the method ngram and no num_speculative_tokens
    error: num_speculative_tokens must be provided with speculative model
  - when: {--kv-transfer-config.kv_connector: set, --kv-transfer-config.kv_role: unset}
    says: --kv-transfer-config has a kv_connector and no kv_role
    error: Please specify kv_role when kv_connector is set
  - when: {--enable-eplb: set, --enable-expert-parallel: unset}
    versions: '>=0.10.0'
    says: --enable-eplb is given without --enable-expert-parallel
    error: enable_expert_parallel must be True to use EPLB.
    needs: --enable-expert-parallel
  - when: {--eplb-config.num_redundant_experts: '>0', --enable-eplb: unset}
    says: --eplb-config has redundant experts, and --enable-eplb is not given
    error: num_redundant_experts is set to {--eplb-config.num_redundant_experts} but EPLB is not enabled.
    needs: --enable-eplb
  - when: {--data-parallel-size-local: set}
    less: [--data-parallel-size, --data-parallel-size-local]
    says: --data-parallel-size-local {--data-parallel-size-local} is above --data-parallel-size {--data-parallel-size}
    error: data_parallel_size_local ({--data-parallel-size-local}) must be <= data_parallel_size ({--data-parallel-size})
  - when: {--decode-context-parallel-size: set}
    unless: {--prefill-context-parallel-size: '>1'}
    indivisible: [--tensor-parallel-size, --decode-context-parallel-size]
    says: --decode-context-parallel-size {--decode-context-parallel-size} does not divide --tensor-parallel-size {--tensor-parallel-size}
    error: tp_size={--tensor-parallel-size} must be divisible by dcp_size={--decode-context-parallel-size}.
  - when: {--node-rank: set, --nnodes: '>1'}
    not_less: [--node-rank, --nnodes]
    says: --node-rank {--node-rank} is not below --nnodes {--nnodes}
    takes: this node's place among the {--nnodes}, counted from 0
  - when:
      --speculative-config.method: [draft_model, eagle, eagle3, medusa]
      --speculative-config.num_speculative_tokens: set
      --speculative-config.model: unset
    unless: {--spec-model: set}
    # A checkpoint in the speculators format is its own draft.
    fatal: false
    says: '--speculative-config has the method {--speculative-config.method}, and no `model`'
    error: num_speculative_tokens was provided but without speculative model.
  - when: {--convert: [embed, classify, reward], --runner: [unset, auto]}
    versions: <0.22.0
    # A model that pools anyway gets the right runner.
    fatal: false
    says: --convert is given without --runner pooling
    needs: --runner pooling
  - when: {--enable-eplb: set, --enable-expert-parallel: set}
    unless: {--tensor-parallel-size: '>1', --data-parallel-size: '>1', --prefill-context-parallel-size: '>1', VLLM_DP_SIZE: '>1'}
    versions: '>=0.10.0'
    says: --enable-eplb has only one GPU to spread the experts over
    error: EPLB requires tensor_parallel_size or data_parallel_size to be greater than 1.
  - when: {--enable-elastic-ep: set, --enable-eplb: unset}
    versions: '>=0.17.0'
    says: --enable-elastic-ep is given without --enable-eplb
    needs: --enable-eplb
  - when: {--data-parallel-external-lb: set, --data-parallel-rank: unset}
    unless: {--nnodes: '>1'}
    versions: '>=0.11.1'
    says: --data-parallel-external-lb is given without --data-parallel-rank
    needs: --data-parallel-rank
  - when: {--data-parallel-rank: set}
    unless: {--data-parallel-size: '>1'}
    versions: '>=0.11.1'
    says: --data-parallel-rank is given with only one replica
    error: data_parallel_external_lb can only be set when data_parallel_size > 1
  - when: {--data-parallel-hybrid-lb: set, --data-parallel-size-local: unset}
    unless: {--nnodes: '>1'}
    versions: '>=0.11.1'
    says: --data-parallel-hybrid-lb is given without --data-parallel-size-local
    needs: --data-parallel-size-local
  - when: {--enable-fault-tolerance: set, --data-parallel-rank: unset, --data-parallel-external-lb: unset}
    unless: {--data-parallel-multi-port-external-lb: set}
    versions: '>=0.27.0'
    says: --enable-fault-tolerance is given without an external load balancer's --data-parallel-rank
    needs: --data-parallel-rank
  - when: {--profiler-config.profiler: torch, --profiler-config.torch_profiler_dir: unset}
    # Before that, a variable could give the folder.
    versions: '>=0.16.0'
    says: --profiler-config has the profiler torch, and no torch_profiler_dir
    needs: --profiler-config.torch_profiler_dir
  - when: {--profiler-config.profiler: proton, --profiler-config.proton_profiler_dir: unset}
    versions: '>=0.28.0'
    says: --profiler-config has the profiler proton, and no proton_profiler_dir
    needs: --profiler-config.proton_profiler_dir
  - when: {--data-parallel-rank: set, --data-parallel-size: '>1'}
    not_less: [--data-parallel-rank, --data-parallel-size]
    says: --data-parallel-rank {--data-parallel-rank} is not below --data-parallel-size {--data-parallel-size}
    error: data_parallel_rank ({--data-parallel-rank}) must be in the range [0, {--data-parallel-size})
  - when: {--decode-context-parallel-size: '>1', --tensor-parallel-size: unset}
    unless: {--prefill-context-parallel-size: '>1'}
    says: --decode-context-parallel-size {--decode-context-parallel-size} is given with only one GPU to share out
    error: tp_size=1 must be divisible by dcp_size={--decode-context-parallel-size}.

# The module that each setting makes vLLM import.
packages:
  - {when: {--distributed-executor-backend: ray}, module: ray}
  - {when: {--data-parallel-backend: ray}, module: ray}
  - {when: {--quantization: bitsandbytes}, module: bitsandbytes}
  - {when: {--load-format: ~^runai_streamer}, module: runai_model_streamer}
  - {when: {--load-format: tensorizer}, module: tensorizer}
  - {when: {--load-format: fastsafetensors}, module: fastsafetensors}
  - {when: {--load-format: instanttensor}, module: instanttensor}
  - {when: {--otlp-traces-endpoint: set}, module: opentelemetry}
  - {when: {--prefix-caching-hash-algo: ~^xxhash}, module: xxhash, fatal: false}
  - {when: {--kv-transfer-config.kv_connector: ~^LMCache}, module: lmcache}
  - {when: {--kv-transfer-config.kv_connector: NixlConnector}, module: nixl, fatal: false}
  - {when: {VLLM_USE_MODELSCOPE: 'true'}, module: modelscope, fatal: false}
