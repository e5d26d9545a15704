# Code that reads one of the user's settings, so that an error raised under it is about that setting.
# `frame` is a pattern for `path:function`. `certain` readers run only when the setting is given, so it
# need not show in the log. `about` is a pattern that the setting's value must hold, and `error` one for the exception.
readers:
  - {frame: ':(?:load_config_file|_pull_args_from_config)$', settings: [--config], certain: true, takes: 'a `.yaml` file with one `option: value` a line, and a space after each colon'}
  - {frame: 'uvicorn/config\.py:create_ssl_context$', settings: [--ssl-certfile, --ssl-keyfile, --ssl-ca-certs], certain: true, takes: 'a PEM certificate in `--ssl-certfile`, and the private key that belongs to it in `--ssl-keyfile`'}
  - {frame: 'run_batch\.py:read_file$', error: ^FileNotFoundError, settings: [--input-file], certain: true}
  - {frame: 'run_batch\.py:write_(?:local_)?file$', error: ^FileNotFoundError, settings: [--output-file], certain: true}
  - {frame: 'vllm/benchmarks/datasets\S*:load_data$', error: '^JSONDecodeError: Extra data', settings: [--dataset-path], certain: true, takes: 'one JSON list here; for a file with an object a line, each with a `prompt`, give `--dataset-name custom`'}
  - {frame: 'vllm/benchmarks/datasets\S*:load_data$', error: '^(?:FileNotFound|JSONDecode|IsADirectory)Error', settings: [--dataset-path], certain: true, takes: a file in the format of `--dataset-name`}
  - {frame: 'vllm/benchmarks/serve\.py:(?:parse_goodput|check_goodput_args)$', settings: [--goodput], certain: true, takes: 'pairs such as `ttft:500`, in milliseconds'}
  - {frame: 'vllm/benchmarks/datasets\S*:(?:sample|maybe_oversample_requests)$', error: '^(?:Key|Index)Error', settings: [--dataset-path], certain: true, takes: a file in the format of `--dataset-name`}
  - {frame: 'endpoint_request_func\.py:_validate_api_url$', settings: [--endpoint], certain: true, takes: 'the route of `--backend`, such as `/v1/chat/completions` for `openai-chat`'}
  - {frame: ':set_random_seed$', error: '(?i)seed must', settings: [--seed], certain: true, takes: a number from 0 to 4294967295}
  - {frame: ':(?:init_entrypoints_middleware|build_app)$', error: values to unpack, settings: [--middleware], takes: '`module.name`, with a dot'}
  - {frame: ':resolve_obj_by_qualname$', error: values to unpack, settings: [--worker-extension-cls, --worker-cls, --scheduler-cls], takes: '`module.Class`'}
  - {frame: ':import_tool_parser$', settings: [--tool-parser-plugin], certain: true, takes: a Python file that registers the parser}
  - {frame: ':import_reasoning_parser$', settings: [--reasoning-parser-plugin], certain: true, takes: a Python file that registers the parser}
  - {frame: ':(?:_?load|validate)_chat_template$', settings: [--chat-template], takes: 'a Jinja file, or the template itself'}
  - {frame: ':init_static_loras$', error: '(?i)No adapter found|No such file|not ?found|Repo id|adapter_config', settings: [--lora-modules], certain: true, takes: '`NAME=PATH`, where the folder holds `adapter_config.json`'}
  - {frame: ':_load_logitsprocs_by_fqcns$', settings: [--logits-processors], certain: true, takes: '`module:Class`'}
  - {frame: ':try_get_generation_config$', settings: [--generation-config], takes: '`auto`, `vllm`, or a folder that holds `generation_config.json`'}
  - {frame: ':create_server_socket$', error: ^OverflowError, settings: [--port], certain: true, takes: a number from 0 to 65535}
  - {frame: ':create_server_unix_socket$', settings: [--uds], certain: true, takes: a new file's path in a folder that exists}
  - {frame: 'vllm/logger\.py:_configure_vllm_root_logger$', error: Unknown level, settings: [VLLM_LOGGING_LEVEL], certain: true, takes: '`DEBUG`, `INFO`, `WARNING` or `ERROR`'}
  - {frame: 'vllm/logger\.py:_configure_vllm_root_logger$', error: 'JSONDecodeError|(?i:logging config)', settings: [VLLM_LOGGING_CONFIG_PATH, --log-config-file], certain: true, takes: 'a JSON file there, or in `--log-config-file` if you give that'}
  - {frame: 'vllm/logger\.py:_configure_vllm_root_logger$', settings: [VLLM_LOGGING_CONFIG_PATH]}
  - {frame: 'vllm/distributed/utils\.py:get_pp_indices$', settings: [VLLM_PP_LAYER_PARTITION], certain: true, takes: 'one layer count for each pipeline stage, with commas between, adding up to the model''s layers'}
  - {frame: 'rotary_embedding\S*:get_rope$|modeling_rope_utils\.py|:_get_and_verify_max_len$', settings: [--hf-overrides, --rope-scaling], about: 'rope|factor|yarn'}

# Options that take a folder, and are often given one of its files.
folders: [--tokenizer, --lora-modules, --generation-config, --hf-config-path]
# Options that take a name to import and no file, with what stands between the module and the class.
import_names: {--middleware: ., --worker-cls: ., --worker-extension-cls: ., --scheduler-cls: ., --logits-processors: ':'}
# Options that say which files to read, where vLLM would else see for itself.
formats: [--tokenizer-mode, --config-format]
# Variables that a platform converts outside `envs.py`, where pydantic then hides the frames.
converted_by_platform:
  cpu: {name: VLLM_CPU_KVCACHE_SPACE, value: '(?i)[\d.]+ ?[gm]i?b?|\d*\.\d+', takes: a whole number of GiB}

# What the YAML library says, and the slip that it usually means.
yaml_slips:
  "'\\t'": indent with spaces, as YAML allows no tabs
  while scanning an alias: quote a value that begins with `*`
  expected a single document: take out the `---`, as the file must be one document
  while scanning a quoted scalar: close the quote that opens above it
  mapping values are not allowed: there and on the line above, put a space after the key's colon, indent alike, and quote a value that holds a colon
  could not find expected ':': 'there and on the line above, write `key: value`, with a space after the colon'

# Code that reads one of the model's own files.
model_files:
  - {frame: 'transformers/generation/configuration_utils\.py', file: generation_config.json}
  - {frame: 'transformers/configuration_utils\.py:(?:__init__|__post_init__|from_dict)$', file: config.json}

# Code that reads a local model's files, for an error that names no key: how to get them back.
damaged_files:
  - frame: 'transformers/tokenization_utils_base\.py:_from_pretrained$'
    summary: Copy `tokenizer.json` and `tokenizer_config.json` from the original model into `{folder}` again, or give `--tokenizer` that model.
  - frame: 'vllm/transformers_utils/config\.py:maybe_override_with_speculators\Z'
    summary: Copy `config.json` from the original model into `{folder}` again; it must be one JSON object.

# Options that no step may drop, as the server would then be open to all.
protective: [--api-key, --ssl-certfile, --ssl-keyfile, --ssl-ca-certs, --ssl-cert-reqs, --host, --allowed-origins, --middleware]
# An unknown flag with one of these words may have been meant as such an option.
protective_words: '-(?:key|keys|auth\w*|password|ssl|tls|https|cert\w*|host\w*|bind|listen|cors)(?:-|$)|(?:^-|api|access|bearer)-token$'
# Options whose names and values every tensor has too, so that outside vLLM's own checks they only suggest a test.
ambiguous: [--dtype, --block-size, --seed]
# Before such an option's word, these make it something else's, as in `cache dtype`.
owners: 'cache|K/?V|FP8|E\dM\d|scales?|weights?|states?|lookup|embedding|tensor|output|same|floating|int\d+'
# What vLLM mostly chooses by itself. To drop such a value is no test of anything, unless the message refuses it.
usual: {--dtype: bfloat16, --tokenizer-mode: hf, --distributed-executor-backend: mp}
# Values that weights and activations have too, with what else must point at the option: its words or its code.
shared_values: {--kv-cache-dtype fp8: '(?i)kv|cache|attention|attn|mla'}
# Options whose values are the names of models, which a message may mean instead.
named_after_models: [--tool-call-parser, --reasoning-parser, --tokenizer-mode]
# Values that errors quote for other reasons.
untraced: [--served-model-name, --host, --port, --revision, --response-role]
