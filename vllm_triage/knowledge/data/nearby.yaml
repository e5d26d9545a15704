# Lines and facts that explain a failure near them.
#
# sign      The kind of line: `warning`, or one of the `signs` of log_lines.yaml. Without it, `when` decides.
# line      A pattern for that line. Its named groups fill the placeholders.
# within    How many lines above the failure it may be.
# failure   A pattern for the failure's innermost frames, or for its `Exception: message`.
# advises   A signature whose fixes hold this text has said it all.
signs:
  - sign: compiler-killed
    within: 200
    failure: '(?i)ninja|compil|jit/|CalledProcessError|build'
    category: host-resources
    advises: max_jobs
    reason: The compiler was killed, as the kernel does when parallel jobs use up the RAM.
    fixes:
      - {summary: Compile fewer files at once., set: {MAX_JOBS: '2'}, basis: cure, caveat: The first start takes longer.}

  - sign: toolkit-too-old
    line: 'requires CUDA >= (?P<toolkit>\d+\.\d+)'
    failure: '(?i)jit/|ninja|\barch|sm_?\d\d|capability'
    category: installation
    advises: toolkit
    reason: Kernels are built here with the local CUDA toolkit, which is too old for this GPU.
    fixes:
      - {summary: 'Install a CUDA toolkit of {toolkit} or newer, and point CUDA_HOME at it.', basis: cure}

  - sign: toolkit-too-old
    line: 'architecture ''(?P<target>\w+)'''
    failure: '(?i)jit/|ninja|nvcc|CalledProcessError|compil'
    category: installation
    advises: toolkit
    reason: The local `nvcc` does not know this GPU.
    fixes:
      - {summary: 'Install a CUDA toolkit that knows {target}, and point CUDA_HOME at it.', basis: cure}

  - sign: cache-loaded
    failure: '^vllm/compilation/|torch_compile_cache|inductor_cache'
    unless: {phase: serving, category: [gpu-memory, host-resources]}
    category: compilation
    advises: cache
    reason: The compiled code that failed was loaded from the cache, which other versions or settings may have written.
    fixes:
      - {summary: Compile afresh., set: {VLLM_DISABLE_COMPILE_CACHE: '1'}}
      - summary: If that works, delete the compile cache, the folder `torch_compile_cache` in `~/.cache/vllm` or `VLLM_CACHE_ROOT`.

  - sign: warning
    line: 'Failed to import from (?P<extension>vllm\._\w+)\S* with (?P<why>\w+\(.{1,200})'
    failure: '_OpNamespace|operator \S+ does not exist|Could not run ''_|name ''\w*ops'' is not defined'
    category: installation
    advises: reinstall
    reason: "vLLM's compiled part, `{extension}`, had failed to load: `{why}`."
    fixes:
      - summary: Reinstall vLLM in a fresh environment, so that it gets the torch that it was built for.

  - sign: warning
    line: '^Casting torch\.\w+ to torch\.float16|Falling back to torch\.float16'
    failure: '(?i)\bnan\b|`inf`|Out of range float'
    advises: --dtype
    reason: The model was cast to float16, whose range its values may exceed.
    fixes:
      - {summary: Run it in float32., set: {--dtype: float32}, caveat: The weights take twice the memory.}

  - sign: warning
    line: 'greater than the derived max_model_len'
    failure: '(?i)device-side assert|index out of (?:bounds|range)|illegal memory access'
    advises: vllm_allow_long_max_model_len
    reason: The run allows longer sequences than the model has positions for.
    fixes:
      - {summary: Keep to the model's own length., remove: [VLLM_ALLOW_LONG_MAX_MODEL_LEN, --max-model-len]}

  - sign: warning
    # Later releases name their wrapper here, and not the model.
    line: '^(?:Transformers\w+|(?P<fallen_model>\w+)) has no vLLM implementation'
    failure: 'models/transformers|^transformers/'
    category: model-support
    advises: upgrade
    reason: This release has no code of its own for the model, and fell back on that of Transformers.
    fixes:
      - summary: Upgrade to a vLLM whose list of supported models has `{fallen_model}`.

  - sign: warning
    # The same line names GPUs, architectures and tasks, which nobody can do without.
    line: '^(?P<unsupported>--(?!task).{3,80}|Speculative Decoding) is not supported by the V1 Engine\. Falling back to V0'
    when: {category: internal}
    advises: v1
    reason: vLLM ran its older engine, because the newer one lacks `{unsupported}`.
    fixes:
      - summary: Do without `{unsupported}`, so that the newer engine runs.

  - sign: warning
    line: '^Triton is not installed\. Using dummy'
    failure: "module 'triton[.']|named 'triton\\.|Triton\\w*Placeholder"
    category: installation
    advises: triton
    reason: vLLM had found no usable Triton, and put a stand-in in its place.
    fixes:
      - summary: Check that Triton is installed, and that each process sees a GPU when it imports vLLM. A Ray actor sees only those that it was given.

  - when: {exception: [TypeError, SyntaxError], raised_by: set}
    failure: '^TypeError: (?:type ''[\w.]+''|''(?:type|ABCMeta)'' object) is not subscriptable|^TypeError: unsupported operand type\(s\) for \|: ''(?:type|types\.GenericAlias)'
    category: installation
    advises: python
    reason: That code writes a type in a way that only a newer Python takes.
    fixes:
      - summary: Use a newer Python, or another release of the package that failed.

  - when: {exception: AttributeError, statement: '~\b[a-z]\w+_config\.\w+_config\.\w', raised_by: vllm}
    unless: {entrypoint: server, statement: '~hf_\w*config\.'}
    failure: '^AttributeError: ''dict'' object has no attribute'
    category: configuration
    advises: asdict
    reason: One of the engine's `_config` arguments is a dictionary, which this release does not convert.
    fixes:
      - summary: Pass that argument as an object of its class in `vllm.config`. `dataclasses.asdict` turns nested ones into dictionaries too.

  - when: {is_wsl: true}
    failure: '\bUVA\b|(?i:pin(?:ned)?.memory)'
    category: hardware-support
    advises: wsl
    reason: Under WSL, vLLM leaves pinned memory off.
    fixes:
      - {summary: Turn pinned memory on., set: {VLLM_WSL2_ENABLE_PIN_MEMORY: '1'}, basis: cure}

  - when: {has_unified_memory: true, category: gpu-memory}
    advises: drop_caches
    reason: This GPU seems to share the machine's RAM, where cached files count as memory in use.
    fixes:
      - summary: Drop the page cache on the host just before the start.
        steps: ['sync; echo 3 | sudo tee /proc/sys/vm/drop_caches']

# A phrase with one of these ties no warning to a failure.
common_words: >-
  an and are as at be been but by can cannot could do does error failed for from has have if in is it may no not
  of on only or please set should than that the this to use used using was when which will with you your
