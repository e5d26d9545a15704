# What single log lines tell. A pattern is tried only on lines that hold its `needs` text.

# Each named group is a fact, and so is what `sets` gives. What the run printed outranks a collect_env `dump`, and that outranks `prose`.
facts:
  - needs: 'server version'
    pattern: 'vLLM (?:API |gRPC )?server version (?P<vllm_version>\d+\.\d+(?:[\w.+]*\w)?)(?:, serving model (?P<model>\S+))?'
  - needs: 'gRPC server args'
    pattern: '^vLLM gRPC server args: '
    sets: {serves_grpc: true, entrypoint: server}
  - needs: 'Explicitly set ('
    pattern: '^Explicitly set \([\d./]+\) GiB for KV cache'
    sets: {has_fixed_cache: true}
  - needs: '  version '
    pattern: '^[^ -~][^a-z]{8,200}  version (?P<vllm_version>\d+\.\d+(?:[\w.+]*\w)?)$'
  - needs: '  model   '
    pattern: '^[^ -~][^a-z]{8,200}  model   (?P<model>\S+)$'
  - needs: 'LLM engine (v'
    pattern: 'LLM engine \(v(?P<vllm_version>\d+\.\d+(?:[\w.+]*\w)?)\)'
  - needs: 'with config: '
    pattern: 'with config: model=[''\"](?P<model>[^''\"]+)'
  - needs: ' dtype=torch.'
    pattern: ' dtype=torch\.(?P<dtype>\w+), max_seq_len=(?P<max_model_len>\d+)'
  - needs: ', tensor_parallel_size='
    pattern: 'load_format=\S+ tensor_parallel_size=(?P<tensor_parallel_size>\d+)'
  - needs: ', pipeline_parallel_size='
    pattern: 'tensor_parallel_size=\d+, pipeline_parallel_size=(?P<pipeline_parallel_size>\d+)'
  - needs: ', data_parallel_size='
    pattern: 'pipeline_parallel_size=\d+, data_parallel_size=(?P<data_parallel_size>\d+)'
  - needs: ', enforce_eager='
    pattern: 'quantization=(?:None|(?P<quantization>[\w-]+)),.{0,200}?enforce_eager=(?P<enforce_eager>\w+), '
  - needs: 'device_config='
    pattern: 'kv_cache_dtype=(?P<kv_cache_dtype>\w+),.{0,80}?device_config=(?P<device>\w+)'
  - needs: 'Resolved architecture'
    pattern: 'Resolved architecture: (?P<architecture>\w+)'
  - needs: 'Starting to load model'
    pattern: 'Starting to load model (?P<model>\S+?)\.\.\.'
  - needs: 'Using max model len'
    pattern: 'Using max model len (?P<max_model_len>\d+)'
  - needs: 'Chunked prefill is enabled'
    pattern: 'max_num_batched_tokens=(?P<max_num_batched_tokens>\d+)'
  - needs: 'detected platform'
    pattern: 'Automatically detected platform (?P<platform>\w+)'
  - needs: 'is assigned as'
    pattern: 'in world size (?P<world_size>\d+) is assigned as'
  - needs: 'is assigned as'
    pattern: 'is assigned as .*\bTP rank (?P<highest_tp_rank>\d+)'
  - needs: 'is assigned as'
    pattern: 'is assigned as .*\bPP rank (?P<highest_pp_rank>\d+)'
  - needs: 'world_size='
    pattern: '^world_size=(?P<world_size>\d+) rank='
  - needs: 'with config: '
    pattern: 'speculative_config=SpeculativeConfig\('
    sets: {uses_speculation: true}
  - needs: 'with config: '
    pattern: 'speculative_config=None'
    sets: {uses_speculation: false}
  - needs: 'with config: '
    pattern: ', enable_prefix_caching=(?P<uses_prefix_caching>True|False)'
  - needs: 'with config: '
    pattern: '''cudagraph_mode'': <CUDAGraphMode\.(?P<graph_mode>\w+)'
  - needs: 'with config: '
    pattern: 'disable_custom_all_reduce=(?P<skips_custom_all_reduce>True|False)'
  - needs: 'LLM engine (v'
    pattern: '^Initializing a (?P<engine_generation>V[01]) LLM engine'
  - needs: 'Asynchronous scheduling is'
    pattern: '^Asynchronous scheduling is enabled'
    sets: {uses_async_scheduling: true}

  # The kernels that were selected. One word for all keeps the index of `needs` short.
  - needs: 'Using '
    pattern: '^Using (?!.*(?:MoE|[Mm]amba|SSM|prefill|all2all|KV cache|Marlin))(?:\w+Enum\.)?(?P<attention_backend>[\w/ -]+?) (?:attention )?backend(?: on V1| out of| \(selected|\.)'
  - needs: 'Using '
    pattern: '^Using ''?(?P<moe_kernel>(?:(?:FlashInfer|ROCm) (?=[A-Z]{4}))?\w+)''? (?:\w+ )?(?:MoE backend|backend for \w+ MoE)'
  - needs: 'Using '
    pattern: '^Using (?P<linear_kernel>\w+) for (?:\w+ GEMM|\w+LinearMethod|CompressedTensorsW\w+)'
  - needs: 'Using '
    pattern: '^Using (?P<mla_prefill_kernel>[\w -]+?) (?:MLA prefill backend|prefill for MLA)'
  - needs: 'Using '
    pattern: '^Using (?P<gdn_kernel>\S+) GDN prefill kernel'
  - needs: 'Using '
    pattern: '^Using (?:backend )?\w+Enum\.(?P<vision_kernel>\w+) for (?:MMEncoderAttention|vit attention)'
  - needs: 'Using '
    pattern: '^Using (?P<sampler_kernel>FlashInfer) for top-p'
  - needs: 'Using '
    pattern: '^Using (?P<all2all_kernel>[\w -]+?) all2all manager'
  - needs: 'Using '
    pattern: '^Using (?P<runner_generation>V2) Model Runner'
  - needs: 'Initialized FlashInfer Allreduce'
    pattern: '^Initialized FlashInfer Allreduce norm fusion workspace'
    sets: {fuses_all_reduce: true}
  - needs: 'Launching Rust frontend'
    pattern: '^Launching Rust frontend: '
    sets: {uses_rust_frontend: true}
  - needs: 'Using '
    pattern: '^Using FlashAttention version (?P<flash_attention_generation>\d)'
  - needs: 'Using '
    pattern: '^Using ''pin_memory=False'' as WSL is detected'
    sets: {is_wsl: true}
  - needs: 'Kernel for '
    pattern: '^Selected (?P<linear_kernel>\w+Kernel) for '
  # The rows of the table "Backends selected". State-space layers and a vision encoder are listed as attention.
  - needs: ' | '
    pattern: '^ *attention +\| +\d+ \| (?!GDN|KDA|MAMBA|LINEAR|SHORT_CONV|\w*INDEXER)(?P<attention_backend>\w+)(?!.*vis(?:ual|ion))'
  - needs: ' | '
    pattern: '^ *moe +\| +\d+ \| (?!unquantized)(?P<moe_kernel>\w+)'
  - needs: ' | '
    pattern: '^ *linear +\| +\d+ \| (?!unquantized)(?P<linear_kernel>\w+)'

  - needs: 'using nccl=='
    pattern: 'vLLM is using nccl==(?P<nccl_version>[\d.]+)'
  - needs: 'world_size='
    pattern: '^world_size=.* backend=xccl'
    sets: {platform: xpu}
  - needs: 'TPU info: '
    pattern: '^TPU info: node_name=\S* \| tpu_type=(?!None)\w'
    sets: {platform: tpu}
  - needs: 'Platform plugin ascend'
    pattern: 'Platform plugin ascend is activated'
    sets: {platform: ascend}
  - needs: ' took '
    pattern: '(?:Model loading|Loading model weights) took (?P<weights_gib>-?\d+(?:\.\d+)?) ?Gi?B'
  - needs: 'Checkpoint size'
    pattern: 'Checkpoint size: (?P<checkpoint_gib>-?\d+(?:\.\d+)?) GiB\. Available RAM: (?P<free_ram_gib>-?\d+(?:\.\d+)?)'
  - needs: 'Available KV cache'
    pattern: 'Available KV cache memory: (?P<kv_cache_gib>-?\d+(?:\.\d+)?) GiB'
  - needs: 'reserved for KV Cache'
    pattern: 'reserved for KV Cache is (?P<kv_cache_gib>-?\d+(?:\.\d+)?) ?GiB'
  - needs: 'total_gpu_memory'
    pattern: 'total_gpu_memory[ (=]+(?P<gpu_memory_gib>-?\d+(?:\.\d+)?) ?GiB'
  - needs: 'total capac'
    pattern: 'has a total capaci?ty of (?P<gpu_memory_gib>-?\d+(?:\.\d+)?) GiB'
  - needs: 'Free memory on device'
    pattern: 'Free memory on device \S* ?\(-?\d+(?:\.\d+)?/(?P<gpu_memory_gib>-?\d+(?:\.\d+)?) GiB\)'
  - needs: 'compute capability'
    pattern: 'Your device ''(?P<gpu_name>[^'']+)'' \(with compute capability (?P<compute_capability>\d+\.\d)'
  - needs: 'compute capability'
    pattern: 'Your (?P<gpu_name>.{1,60}?) GPU has compute capability (?P<compute_capability>\d+\.\d)'
  - needs: 'rocm'
    pattern: '^(?:Using|Selected) (?P<rocm_component>ROCm|ROCM_|Rocm)'
  - needs: 'gfx'
    pattern: '\b(?P<rocm_component>gfx)(?:9\d|1\d)\w'
  - needs: 'RCCL version'
    pattern: '^(?P<rocm_component>RCCL) version'
  - needs: 'device_name='
    pattern: 'device_name=(?P<gpu_name>[\w-]+)'
  - needs: 'LM Version'
    pattern: '^vLLM Version\s*: (?P<vllm_version>\d+\.\d+(?:[\w.+]*\w)?)'
    scope: dump
  - needs: 'vllm'
    pattern: '(?i)(?<![\w/.-])vllm(?:[ _]version)?\W{0,3}(?: is |: |==|=|-| )\W?v?(?P<vllm_version>0\.\d{1,2}\.\d(?:[\w.+]*\w)?)\b'
    scope: prose
  # An image's tag. A plugin's image is numbered as the vLLM in it, but for its `rc`.
  - needs: 'vllm'
    pattern: '(?:vllm-openai|/vllm)(?:-(?:cpu|rocm|xpu|tpu|ascend|cpu-release-repo))?:v(?P<vllm_version>0\.\d{1,2}\.\d(?:[\w.+]*\w)?)'
    scope: prose
  - needs: '=='
    pattern: '^\[(?:pip3?|uv)\] ([\w.-]{1,60})==(\d\S*)$'
    is_package: true
    scope: dump
  - needs: 'Python platform'
    pattern: '^Python platform\s*: \S*microsoft-standard-WSL'
    sets: {is_wsl: true}
    scope: dump
  - needs: 'PyTorch version'
    pattern: '^PyTorch version\s*: (?P<torch_version>\d\S+)'
    scope: dump
  - needs: 'Python version'
    pattern: '^Python version\s*: (?P<python_version>\d+\.\d+)'
    scope: dump
  - needs: 'to build PyTorch'
    pattern: '^CUDA used to build PyTorch\s*: (?P<cuda_version>\d+\.\d+)'
    scope: dump
  - needs: 'to build PyTorch'
    pattern: '^ROCM used to build PyTorch\s*: (?P<rocm_version>\d+\.\d+)'
    scope: dump
  - needs: 'transformers=='
    pattern: '^\[\w+\] transformers==(?P<transformers_version>\d\S+)'
    scope: dump
  - needs: 'river '
    pattern: '(?:^Nvidia driver version\s*|Driver Version): (?P<driver_version>\d[\d.]+)'
    scope: dump
  - needs: 'GPU '
    pattern: '(?:^|configuration\s*: )GPU (?P<highest_gpu_index>\d+): (?P<gpu_name>[A-Z][\w ()-]{2,60})$'
    scope: dump

# Lines that are kept for `nearby.yaml` and `features.yaml`, like every warning.
signs:
  - {sign: cache-loaded, needs: 'Directly load', pattern: '^Directly load (?:AOT compilation|the compiled graph)'}
  - {sign: compiler-killed, needs: 'code=', pattern: '^FAILED: \[code=137\]'}
  - {sign: compiler-killed, needs: 'signal', pattern: 'Killed signal terminated program|died due to signal 9'}
  - {sign: toolkit-too-old, needs: 'requires CUDA', pattern: 'SM \d+\.\w+ requires CUDA >= \d'}
  - {sign: toolkit-too-old, needs: 'gpu architecture', pattern: 'Unsupported gpu architecture ''(?:compute|sm)_(?:9|1\d)\d'}
  - {sign: warning, needs: 'Warning: ', pattern: '\.py:\d+: (?:User|Runtime)Warning: '}
  # What a kernel library prints as it starts some work.
  - {sign: activity, needs: '[aiter]', pattern: '^\[aiter\] '}
  - {sign: activity, needs: 'Autotuning process', pattern: 'Autotuning process starts'}
  - {sign: activity, needs: 'DeepGemm', pattern: '(?i)^DeepGemm\S* warmup'}

# The phase that begins with each line.
phases:
  - needs: 'Initializing a'
    pattern: '^Initializing an? (?:V[01] )?LLM engine'
    phase: starting-devices
  - needs: 'Starting to load'
    pattern: '^Starting to load model'
    phase: building-model
  - needs: 'from scratch'
    pattern: '^Loading model from scratch'
    phase: building-model
  - needs: 'checkpoint shards'
    pattern: 'Loading \w+ checkpoint shards'
    phase: loading-weights
  - needs: ' took '
    pattern: '^(?:Model loading|Loading model weights) took'
    phase: profiling
  - needs: 'KV cache'
    pattern: '^(?:Available KV cache memory|\w+ KV cache size)'
    phase: allocating-kv-cache
  - needs: ' blocks: '
    pattern: '^# \w+ blocks: '
    phase: allocating-kv-cache
  - needs: 'Capturing '
    pattern: '^Capturing (?:cudagraphs|CUDA graph|the model)'
    phase: capturing-graphs
  - needs: 'Graph capturing finished'
    pattern: '^Graph capturing finished'
    phase: warming-up
  - needs: 'init engine ('
    pattern: '^init engine \(profile'
    phase: ready
  - needs: 'Starting vLLM'
    pattern: '^Starting vLLM (?:API )?server'
    phase: ready
  - needs: 'gRPC server started'
    pattern: '^vLLM gRPC server started on'
    phase: serving
  - needs: 'Application startup complete'
    pattern: '^Application startup complete'
    phase: serving
  - needs: ' daemon rank '
    pattern: '^Weight cache \w+ daemon rank \d+ serving on'
    phase: serving
  - needs: 'Processed prompts: 100%'
    pattern: '^Processed prompts: 100%'
    phase: serving

# The lines that open a start. The engine's own is the one that begins `starting-devices`.
banner: 'vLLM (?:API |gRPC )?server version |[^ -~][^a-z]{8,200}  version \d'
arguments: 'non-default args: (?=\{)|(?:vLLM gRPC server )?args: (?=Namespace\()'

# Source files that log only in a server.
server_origins: [api_server.py, grpc_server.py, launcher.py, serving]

# Headings of vLLM's issue templates.
issue_headings: 'Your current environment|Describe the bug|How would you like to use'
