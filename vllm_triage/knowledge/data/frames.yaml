# What a traceback's frames tell. Patterns see `path:function`, one frame a line.

# The first that any frame shows wins: profiling, for one, also runs the model.
phases:
  - phase: installing
    pattern: 'setup\.py:|setuptools/|pyproject_hooks/|pip/_internal/'
  - phase: capturing-graphs
    pattern: ':(?:capture_model|_capture_cudagraphs|capture_cudagraphs)$'
  - phase: profiling
    pattern: ':(?:profile_run|determine_available_memory|determine_num_available_blocks)$'
  - phase: warming-up
    pattern: ':(?:compile_or_warm_up_model|_warm_up_model|warmup_model|warming_up_model|kernel_warmup)$'
  - phase: allocating-kv-cache
    pattern: ':_?(?:initialize_kv_caches?|initialize_cache|initialize_from_config|init_cache_engine)$'
  - phase: serving
    pattern: ':(?:execute_model\w*|sample_tokens|step\w*|engine_step|run_engine_loop|_run_engine|add_request)$'
  - phase: loading-weights
    pattern: ':(?:_?load_weights|process_weights_after_loading|\w*weights_iterator|_prepare_weights)$'
  - phase: building-model
    pattern: ':(?:_?initialize_model|load_model|get_model)$'
  - phase: starting-devices
    pattern: ':(?:init_device|init_\w*distributed_environment|initialize_ray_cluster|_init_workers\w*)$'
  - phase: serving
    pattern: 'starlette/|fastapi/routing|/serving\w*\.py:create_|:(?:run_busy_loop|output_handler)$'
  # A script can call these only once its `LLM` has started.
  - phase: serving
    pattern: 'vllm/entrypoints/(?:llm|\S*offline\w*)\.py:(?:generate|chat|enqueue\w*|encode|embed|classify|score|beam_search|collective_rpc|sleep|wake_up)$'
  - phase: serving
    pattern: 'engine/async_llm\.py:(?:generate|encode)$|vllm/\S*:(?:\w*_weight_update|update_weights|reload_weights|\w+_weight_transfer_engine|_invoke_utility_method)$'
  - phase: ready
    pattern: ':(?:init_app_state|init_static_loras)$'
  - phase: configuring
    pattern: ':(?:create_engine_configs?|create_model_config|validate_parsed_serve_args|validate_api_server_args|parse_args)$'

# Libraries that only pass calls along, or raise about the arguments they were given.
plumbing:
  [anyio, cffi, einops, generated, native, numpy, pydantic, pydantic_core, python, torch, tqdm, tvm_ffi,
   typing_extensions, uvloop, wrapt]

# Frames that only report that their caller asked for a name that is not there. A lazy import is no such frame.
# Markdown eats the underscores.
lookups: '(?<!import_utils\.py):(?:__getattr(?:ibute)?__|getattribute)$'

# Frames that only hand on the error of a validator or a kernel, which has no frame of its own.
relays: '/pydantic/|/torch/_ops\.py:(?:_*call_*|__getattr__)$|:__torch_function__$|/configuration_utils\.py:_*getattribute_*$|^<unknown>:|/generated/\S+\.cu:|tvm_ffi/cython/'

# vLLM tries a plugin's path as a module's name first, and expects that to fail.
first_tries: ':import_plugin(?:\n[^:\n]*importlib[^:\n]*:\w+)+\Z'

# Libraries that people install from a checkout, and the folders of a checkout that hold scripts.
libraries:
  [aiter, bitsandbytes, compressed_tensors, cutlass, deep_ep, deep_gemm, flash_attn, flashinfer, huggingface_hub,
   lmcache, mooncake, mori, nixl, quack, ray, tilelang, torch, torch_npu, torch_xla, transformers, triton,
   triton_kernels, tvm_ffi, xformers, xgrammar]
not_library_code: [benchmarks, examples, scripts, test, tests]

# The process that printed a traceback with no prefix. The first that is found wins.
processes:
  EngineCore: ':run_engine_core|:run_mp_engine'
  Worker: ':worker_main'
  APIServer: ':run_server'

# pip's name for a module's package, where it is not the module's.
distributions:
  {cutlass: nvidia-cutlass-dsl, flashinfer: flashinfer-python, quack: quack-kernels, tvm_ffi: apache-tvm-ffi,
   lmformatenforcer: lm-format-enforcer}
