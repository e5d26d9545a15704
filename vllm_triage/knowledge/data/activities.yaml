# What a process is doing, by its stack or its place in the kernel. Patterns see one frame, as `path:function`.

# The processes of vLLM, by their command, title or name in the log. The first that is found wins.
roles:
  worker: '(?i)^(?:VLLM::|ray::)?(?:Ray|Vllm)?Worker'
  engine: '(?i)^(?:VLLM::|ray::)?(?:DP\w*)?Engine'
  front: '^VLLM::|^A(?:PI|pi)Server|(?:^|[/ ])vllm (?:serve|bench|run-batch)|-m vllm\.'
# The same by a frame, for a process that has no title.
role_frames:
  - [worker, ':(?:worker_main|_run_worker_process)$|/(?:ray_utils|worker_base)\.py:execute_']
  - [engine, ':(?:run_engine_core|run_mp_engine)$|vllm/v1/engine/core\.py:']
  - [front, 'vllm/(?:entrypoints|engine)/']
  # A paste may stop short of the outer frames.
  - [worker, 'vllm/(?:v1/)?(?:worker|model_executor/(?:layers|model_loader))/']

# The frames above this one were inherited through a fork.
fork: 'multiprocessing/process\.py:_bootstrap$'
# The means of waiting, which say nothing of what is waited for.
plumbing: '(?:^|/)(?:threading|queue|selectors|contextlib|socket|subprocess|shm_broadcast|popen_\w+)\.py:|(?:^|/)(?:zmq|concurrent|multiprocessing|uvloop|asyncio)/|ray/(?:_private|experimental)/|/watch_dog\.py:|:signal_handler$|/tracing/otel\.py:|vllm/(?:distributed/)?utils\.py:sched_yield'
# A thread other than the main one matters only with one of these frames.
working_threads: ':(?:execute_model\w*|sample_tokens|get_output|execute_method|load_model|init_device|hf_hub_download|grammar_bitmask|compile_grammar)$'

# `at` must fit the innermost frame that is no plumbing. `within` may fit any, and the innermost such frame
# wins. `kind` is one of idle, waiting (for another process of vLLM), collective, lock and work. `work` is
# the name that stall signatures use, and `is_laborious` marks work where a busy CPU is progress.
activities:
  - kind: idle
    doing: waits for work
    at: ':(?:worker_busy_loop|_process_input_queue|_run_worker_process|run_engine_loop|async_output_busy_loop|do_exec_tasks)$'
  - kind: idle
    doing: waits for requests
    at: 'vllm/entrypoints/(?:cli/\w+|openai/api_server|api_server)\.py:(?:cmd|main|<module>|run_headless)$|default_worker\.py:|resource_tracker\.py:'
  - kind: idle
    doing: watches its processes
    at: ':(?:wait_for_completion_or_failure|join_first|monitor_engine_liveness|monitor_workers|start_worker_monitor|run_api_server_worker_proc|process_input_socket)$'
  - kind: waiting
    doing: waits for the engine to start
    at: ':wait_for_engine_startup$|core_client\.py:(?:__init__|_wait_for_engine_startup)$'
    phase: starting-devices
  - kind: waiting
    doing: waits for the workers to start
    at: ':(?:wait_for_ready|_init_workers_ray|_init_executor)$'
    phase: starting-devices
  - kind: waiting
    work: engine-handshake
    doing: waits for the other data-parallel ranks
    at: 'engine/core\.py:(?:startup_handshake|_perform_handshakes?|__init__)$'
    phase: starting-devices
  - kind: waiting
    work: ray-start
    doing: waits for Ray to grant its GPUs
    at: ':_wait_until_pg_ready$'
    phase: starting-devices
  - kind: waiting
    doing: waits for the workers' answer
    at: '_executor\.py:(?:get_response|collective_rpc|result|_?wait_for_response|_run_workers|execute_model|_execute_dag)$|ray_utils\.py:result$|multiproc_worker_utils\.py:get$|engine/core\.py:step_with_batch_queue$'
  - kind: waiting
    doing: waits for the other workers to start
    at: 'multiproc_executor\.py:worker_main$'
  - kind: waiting
    doing: waits for the engine's answer
    at: 'core_client\.py:(?:get_output|call_utility)$'

  - kind: lock
    work: lock
    doing: waits for a file lock
    within: 'filelock/|file_baton\.py:wait$|:(?:mp_lock|WeakFileLock)$'
  - kind: collective
    work: nccl-setup
    doing: waits in NCCL's set-up
    within: ':ncclCommInitRank\w*$|pynccl\.py:__init__$|custom_all_reduce\.py:__init__$|all_reduce_utils\.py:'
    phase: starting-devices
  - kind: collective
    work: nccl-setup
    doing: waits in the set-up of symmetric memory
    within: '_symmetric_memory/__init__\.py:rendezvous$'
    phase: starting-devices
  - kind: collective
    work: rendezvous
    doing: waits for the other ranks to join
    within: 'distributed/rendezvous\.py:|:(?:stateless_)?init_(?:torch_distributed_|gloo_)?process_group$|:_?new_(?:process_)?group\w*$|:in_the_same_node_as$'
    phase: starting-devices
  - kind: collective
    work: all-to-all
    doing: waits in the experts' all-to-all, in {function}
    within: '(?:deep_ep|pplx_kernels|mori)/'
  - kind: collective
    work: collective
    doing: waits in {function}
    within: '(?:distributed_c10d|parallel_state|pynccl\w*|\w+_communicator|\w*all_?reduce|all2all|dp_utils)\.py:(?:nccl)?(?i:_?(?:all_?reduce|all_?gather|reduce_?scatter|all_to_all|broadcast|barrier|monitored_barrier|gather|i?send|i?recv|dispatch|combine|run_ar))\w*$|:has_unfinished_dp$'
  - kind: collective
    work: device-wait
    doing: waits for the GPU in {function}
    within: ':(?:synchronize|_to_list|_sync_device|synchronize_input_prep)$|:(?:cu|cuda|hip)(?:Stream|Event|Device|Ctx)Synchronize|model_runner\.py:get_output$'
  - kind: work
    work: kernel-download
    doing: downloads kernels
    within: 'cubin_loader\.py:'
  - kind: work
    work: download
    doing: downloads from the hub
    within: '(?:huggingface_hub|modelscope)/|:snapshot_download$'
  - kind: work
    work: weights-read
    doing: reads the weights
    within: ':\w*weights_iterator$|safetensors/|torch/serialization\.py:'
    phase: loading-weights
    is_laborious: true
  - kind: work
    work: kernel-build
    doing: builds a kernel
    within: 'cpp_extension\.py:|flashinfer/jit/|aiter/jit/core\.py:build|triton/(?:compiler/|runtime/build)|tilelang/(?:engine|jit)/'
    is_laborious: true
  - kind: work
    work: compile
    doing: compiles the model
    within: '_inductor/(?:compile_fx|async_compile|codecache|cpp_builder|cpu_vec_isa|scheduler|graph|compile_worker/\w+)\.py:|_dynamo/(?:convert_frame|symbolic_convert)\.py:|compilation/compiler_interface\.py:compile$'
    is_laborious: true
  - kind: work
    work: grammar
    doing: works on a grammar
    within: 'xgrammar/|llguidance/|outlines\w*/|structured_output/'
  - kind: work
    work: kv-connector
    doing: is in the KV connector's {function}
    within: 'kv_connector/|lmcache/|nixl\w*/|kv_offload/'
  - kind: work
    work: import
    doing: imports a module
    within: 'importlib\._bootstrap>:_find_and_load$|models/registry\.py:_run_in_subprocess$'
    is_laborious: true

# Without a stack, the kernel function that a process sleeps in may tell. `ps` cuts these names short.
wchans:
  - {kind: lock, work: lock, doing: waits for a file lock, pattern: '^(?:locks_|flock|fcntl_setlk)'}
  - {kind: work, work: storage, doing: waits for storage, pattern: '^(?:nfs|rpc_wa|fuse_|request_wait|ceph|ptlrpc|cl_sync|cxiWait|wait_for_partner|fifo_open|folio_wait|wait_on_page|io_sched)'}
