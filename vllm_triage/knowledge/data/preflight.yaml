# What `vllm-triage check` needs to know of vLLM beyond the generated tables.

# The releases that behave in each way.
behaviours:
  needs_positional: <0.8.3  # `vllm serve` wants the model as an argument, and not from a file
  refuses_model_flag: '>=0.8.3,<0.11.1'
  moves_model_flag: '>=0.11.1'
  wants_model_first: '>=0.17.0'  # where --served-model-name is given
  module_takes_positional: '>=0.10.0'  # and ignores it
  image_runs_serve: '>=0.11.1'
  reads_nested_config: '>=0.16.0'
  reads_all_variables: '>=0.11.1'
  reads_rope_parameters: '>=0.12.0'
  loads_adapters_at_start: '>=0.7.0'
  falls_back_on_transformers: '>=0.7.2'
  splits_fp8_blocks: '>=0.29.0'
  shares_port: '>=0.7.3,<0.25.0'  # even with a single API server
  stays_on_one_node: '>=0.13.0'  # unless told to use Ray

# How each registry is consulted, and the other options that vLLM looks up after parsing.
#   error        what vLLM says of a name that it lacks
#   also         a pattern for other values that it takes
#   extended_by  options that load more names
#   read_with    the option without which the name is never looked up
lookups:
  tool_parsers:
    error: 'invalid tool call parser: {given} (chose from {{ {choices} }})'
    extended_by: [--tool-parser-plugin, --reasoning-parser-plugin]
    read_with: --enable-auto-tool-choice
  reasoning_parsers:
    error: "Reasoning parser '{given}' not found. Available parsers: {choices}"
    extended_by: [--reasoning-parser-plugin, --tool-parser-plugin, --structured-outputs-config.reasoning_parser_plugin]
  attention_backends:
    error: "Unknown attention backend: '{given}'. Valid options are: {choices}"
    any_case: true
    also: auto
  quantizations:
    error: 'Unknown quantization method: {given}. Must be one of {choices}.'
    any_case: true
  load_formats:
    any_case: true
  connectors:
    error: 'Unsupported connector type: {given}'
    extended_by: [--kv-transfer-config.kv_connector_module_path]
  --mm-encoder-attn-backend:
    any_case: true
    also: auto
    read_with: a multimodal model
  --config-format: {}
  --distributed-executor-backend:
    also: '.*\..*'
  --compilation-config.cudagraph_mode:
    any_case: true
    also: '\d+'

# What only Python's own libraries enforce, so that vLLM's source does not state it.
limits:
  --port: {bounds: [['>=', 0], ['<=', 65535]]}
  VLLM_LOGGING_LEVEL: {choices: [DEBUG, INFO, WARNING, ERROR, CRITICAL, WARN, FATAL, NOTSET], any_case: true}

# Paths without which the server does not start.
needed_paths:
  --ssl-certfile: file
  --ssl-keyfile: file
  --logging-config.pylogging_config_file: file
  VLLM_LOGGING_CONFIG_PATH: file
# What those files must hold.
#   from           the settings that may name the file, of which the first that is given counts
#   mark           a pattern that every such file has
#   mixed_up_with  the setting whose file is often given in its place
contents:
  - {holds: a certificate in PEM form, from: [--ssl-certfile], mark: CERTIFICATE-----, mixed_up_with: --ssl-keyfile}
  - {holds: a private key in PEM form, from: [--ssl-keyfile, --ssl-certfile], mark: PRIVATE KEY-----, mixed_up_with: --ssl-certfile}
  - {holds: a JSON object, from: [--logging-config.pylogging_config_file, VLLM_LOGGING_CONFIG_PATH], mark: '\A\s*\{'}
# Paths that it can start without, beside those that the generated table marks.
optional_paths:
  --tool-parser-plugin: file
  --reasoning-parser-plugin: file
  --allowed-local-media-path: folder
# Paths that it makes by itself.
written_paths: [--download-dir, --mm-encoder-fp8-scale-save-path]
# Options that take a folder or a Hub repository.
#   also       a pattern for values that are neither
#   unless     the option with which it is not read
#   raised_in  the frame by which a signature knows its error
repositories:
  --tokenizer: {unless: --skip-tokenizer-init}
  --hf-config-path: {}
  --generation-config: {also: auto|vllm, raised_in: [vllm/transformers_utils/config.py, try_get_generation_config]}
  --spec-model: {also: '[^/]*'}
  --speculative-model: {also: '[^/]*'}
  --speculative-config.model: {also: '[^/]*'}
# Options that name a Python object.
imported_names: [--middleware, --worker-cls, --worker-extension-cls, --scheduler-cls]

# Keys of an adapter's config that every release refuses when they are set. `but` lists items that some take.
adapter_features:
  use_dora: {error: vLLM does not yet support DoRA.}
  modules_to_save: {error: vLLM only supports modules_to_save being None., but: [classifier, score]}

# The modules that between them name every model type which needs no code of its own.
model_type_lists:
  [transformers.models.auto.configuration_auto, transformers.models.auto.auto_mappings, vllm.transformers_utils.config]

# Keys of a model's config.json.
numeric_keys:
  [max_position_embeddings, hidden_size, intermediate_size, num_attention_heads, num_key_value_heads, num_hidden_layers, vocab_size]
length_keys:
  [max_position_embeddings, n_positions, max_seq_len, seq_length, model_max_length, max_target_positions, max_sequence_length, max_seq_length, seq_len]
# With one of these, the language model's sizes are where only the model's own code can find them.
other_nested_configs: [llm_config, language_config, thinker_config, lm_config, decoder_config]

# Methods that can only load a checkpoint which was made with them.
checkpoint_quantizations: [awq, awq_marlin, auto_awq, gptq, gptq_marlin, auto_gptq]
# Methods of which none can load another's checkpoint.
distinct_quantizations: [awq, gptq, fp8, compressed-tensors, bitsandbytes]
