# The lines that show vLLM getting somewhere, besides the `phases` of log_lines.yaml and any bar that moves.

# A step never takes a run back to an earlier phase.
phases: [importing, configuring, starting-devices, building-model, loading-weights, profiling,
         allocating-kv-cache, capturing-graphs, warming-up, ready, serving]

# `work` is what vLLM does after the line, as stall signatures name it; without it, the last work is over.
# The first row that fits wins. A pattern is tried only on lines that hold its `needs` text.
steps:
  - {needs: 'Avg prompt throughput', pattern: '', phase: serving}
  - {needs: 'Processed prompts', pattern: '', phase: serving}
  - {needs: 'Adding requests', pattern: '', phase: serving}
  - {needs: 'Rendering prompts', pattern: '', phase: serving}
  - {needs: 'to fall asleep', pattern: '^It took', work: sleep, phase: serving}
  - {needs: 'to wake up', pattern: '^It took', phase: serving}

  - {needs: 'detected platform', pattern: '', phase: importing}
  - {needs: 'non-default args', pattern: '', work: configuration, phase: configuring}
  - {needs: 'args: Namespace(', pattern: '', work: configuration, phase: configuring}
  - {needs: 'Resolved architecture', pattern: '', phase: configuring}
  - {needs: 'Using max model len', pattern: '', phase: configuring}
  - {needs: 'Started DP Coordinator', pattern: '', work: engine-handshake, phase: starting-devices}
  - {needs: 'data parallel engine', pattern: '^Launching \d+', work: engine-handshake, phase: starting-devices}
  - {needs: 'headless', pattern: '^Launching vLLM', work: rendezvous, phase: starting-devices}
  - {needs: 'LLM engine (v', pattern: '^Initializing an? ', work: process-start, phase: starting-devices}
  - {needs: 'Ray cluster', pattern: 'Connect(?:ing|ed) to', work: ray-start, phase: starting-devices}
  - {needs: 'local Ray instance', pattern: '', work: ray-start, phase: starting-devices}
  - {needs: 'placement group', pattern: '(?:Creating a new|Using the existing|Creating) placement', work: ray-start, phase: starting-devices}
  - {needs: 'distributed_init_method=', pattern: '^world_size=1 ', work: lone-rendezvous, phase: starting-devices}
  - {needs: 'distributed_init_method=', pattern: '^world_size=', work: rendezvous, phase: starting-devices}
  - {needs: '[Gloo] Rank', pattern: 'connected to [1-9]', work: nccl-setup, phase: starting-devices}
  - {needs: '[Gloo] Rank', pattern: 'connected to 0', phase: starting-devices}
  - {needs: 'Found nccl from', pattern: '', work: nccl-setup, phase: starting-devices}
  - {needs: 'is using nccl', pattern: '', work: nccl-setup, phase: starting-devices}
  - {needs: 'Init START', pattern: 'NCCL INFO', work: nccl-setup}
  - {needs: 'Init COMPLETE', pattern: 'NCCL INFO', work: nccl-setup}
  - {needs: 'GPU P2P access cache', pattern: '', work: nccl-setup, phase: starting-devices}
  - {needs: 'is assigned as', pattern: '', phase: starting-devices}

  - {needs: 'Starting to load model', pattern: '', work: model-build, phase: building-model}
  - {needs: 'from scratch', pattern: '^Loading model', work: model-build, phase: building-model}
  - {needs: 'Initializing model took', pattern: '', work: weights-fetch, phase: loading-weights}
  - {needs: 'Using model weights format', pattern: '', work: weights-fetch, phase: loading-weights}
  - {needs: 'Time spent downloading', pattern: '', work: weights-read, phase: loading-weights}
  - {needs: 'Checkpoint size', pattern: '', work: weights-read, phase: loading-weights}
  - {needs: 'Prefetching checkpoint', pattern: '', work: weights-read, phase: loading-weights}
  - {needs: 'checkpoint shards', pattern: '', work: weights-read, phase: loading-weights}
  - {needs: 'Loading safetensors', pattern: '', work: weights-read, phase: loading-weights}
  - {needs: 'Loading weights took', pattern: '', phase: loading-weights}
  - {needs: 'Fetching ', pattern: '^Fetching \d+ files: +\d\d?%', work: download}
  - {needs: 'B/s', pattern: '(?<!\d)\d\d?%\|[^|]*\| *[\d.]+[kMG]?B?/[\d.]+[kMG]B? \[[^\]]*\]\s*$', work: download}
  - {needs: 'Downloading ', pattern: '(?i)^Downloading (?:model|\[)', work: download}

  - {needs: ' took ', pattern: '^(?:Model loading|Loading model weights) took', work: first-pass, phase: profiling}
  - {needs: 'Encoder cache will be', pattern: '', work: encoder-profile, phase: profiling}
  - {needs: 'torch.compile', pattern: '^Using cache directory', work: compile, phase: profiling}
  - {needs: 'Dynamo bytecode', pattern: '', work: compile, phase: profiling}
  - {needs: 'Cache the graph', pattern: '', work: compile, phase: profiling}
  - {needs: 'Compiling a graph', pattern: '', work: compile, phase: profiling}
  - {needs: 'Directly load', pattern: '', work: compile, phase: profiling}
  - {needs: 'torch.compile t', pattern: '^torch\.compile (?:takes|took)', work: first-pass, phase: profiling}
  - {needs: 'Warming up model for', pattern: '', work: compile, phase: warming-up}
  - {needs: 'Precompile ', pattern: '^Precompile ', work: compile}
  - {needs: 'Profiling CUDA graph memory', pattern: '', work: graph-capture, phase: profiling}
  - {needs: 'KV cache size', pattern: '^\w+ KV cache size', work: first-pass, phase: allocating-kv-cache}
  - {needs: 'connector with name', pattern: '^Creating v1 connector', work: kv-connector}
  - {needs: 'Initializing NIXL', pattern: '', work: kv-connector}
  - {needs: 'Registering KV_Caches', pattern: '', work: kv-connector}

  - {needs: 'JIT ops', pattern: '(?<!Finished )[Ll]oading JIT ops', work: kernel-build}
  - {needs: 'JIT ops', pattern: 'Finished loading'}
  - {needs: 'Building JIT module', pattern: '', work: kernel-build}
  - {needs: 'start build [', pattern: '', work: kernel-build}
  - {needs: 'finish build [', pattern: ''}
  - {needs: 'Building extension module', pattern: '', work: kernel-build}
  - {needs: 'Using ', pattern: 'as PyTorch extensions root', work: kernel-build}
  - {needs: 'JIT compilation during inference', pattern: ''}
  - {needs: 'TileLang ', pattern: 'TileLang (?:begins|completes) to compile', work: kernel-build}
  - {needs: 'Fetching cubin', pattern: '', work: kernel-download}
  - {needs: 'Autotuning process', pattern: 'starts', work: autotune, phase: profiling}
  - {needs: 'Autotuning process', pattern: 'ends'}
  - {needs: '[AutoTuner]: Tuning', pattern: '', work: autotune, phase: profiling}
  - {needs: 'DeepGEMM warmup', pattern: '', work: gemm-warmup, phase: profiling}
  - {needs: 'DeepGemm(', pattern: 'warmup', work: gemm-warmup, phase: profiling}
  - {needs: 'Capturing ', pattern: '^Capturing (?:\w+ )?(?:cudagraphs|CUDA graph|the model)', work: graph-capture, phase: capturing-graphs}
  - {needs: 'cuda graph addresses', pattern: '', work: graph-capture}
  - {needs: 'Graph capturing finished', pattern: '', work: first-pass, phase: warming-up}

# Waiting lines that tell the phase themselves. One engine of several may be ready while the start is not.
waiting_phases:
  Waiting for READY message: starting-devices
  Waiting for init message: starting-devices
  remote core engine: starting-devices
  placement group: starting-devices
  Avg prompt throughput: serving

# These send the scheduler's counts only along with a token, so an aborted request stays `Running` for good.
# The first that does, and the first that no longer does.
releases_with_stale_counts: ['0.9.1', '0.10.2']

# Requests that are never streamed: their 200 is logged only once the engine has done the work.
whole_answer: '"POST \S*/(?:embeddings|pooling|classify|score|rerank)\b'

# Work that is over once its bar is full.
ends_with_bar: [download, weights-read]

# The seconds of waiting that make a stall, by work or else by phase. Some work is silent for minutes.
patience:
  default: 60
  starting-devices: 30
  serving: 30
  process-start: 120
  first-pass: 120
  model-build: 180
  weights-fetch: 180
  encoder-profile: 180
  graph-capture: 120
  compile: 300
  kernel-build: 300
  autotune: 180
  gemm-warmup: 180
  kernel-download: 180
# The same for waiting lines that say more than the work does. Some come only once a long timer has run out.
patience_with_lines:
  due to feed timeout: 0
  The client socket has timed out: 0
  'waitForInput: socket': 0
  Still waiting to acquire lock: 60

# An error that tells of a wait which ran out, and not of anything that broke.
timeout: '(?i)timed out|time ?out|time limit|(?:liveness|startup) probe|did not receive response|didn.t reply|cannot provide a placement group'
# What the signature of such an error says of a stall.
limits:
  # So long a time that it proves one, with no waiting line before it.
  engine-timeout: stall
  collective-timeout: stall
  ray-graph-timeout: stall
  ray-placement-group-timeout: stall
  rendezvous-timeout: stall
  # A limit on the whole start. It proves one if the ranks had long been connecting.
  engine-start-timeout: start
  # Set from outside, and blind to what vLLM does. After a long wait, more time is no cure.
  slurm-time-limit: supervisor
  pod-probe-failed: supervisor
