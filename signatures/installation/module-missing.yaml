id: module-missing
title: The Python module `{module}` is not installed
category: installation
confidence: high
match:
  - message: '^No module named [''"‘]?(?P<module>(?!vllm\b|transformers_modules)\w+)[''"’]?(?![\w.])'
    unless: {raised_by: script}
    # A name that was given in an option, or sent by another process, is no missing package.
    not_frame: ':(?:resolve_obj_by_qualname|import_from_path|build_app|deserialize_objects)(?:\n.{0,300}(?:importlib|pickle|serialization).{0,100}){0,20}\Z'
  - message: '^No module named ''(?P<module>torch|ray|transformers|flash_attn|triton|openai|pandas|datasets|intel_extension_for_pytorch)'''
  - message: 'requires the following packages that were not found in your environment: (?P<module>\w+)'
  - message: '\w requires the (?P<module>\w+) library but it was not found in your environment'
  - message: 'Please install (?P<module>vllm\[[\w-]+\]) for'
  - message: '(?:^|\. ?)Please install (?P<module>bitsandbytes|deepspeed|torchao|modelscope|timm|instanttensor|intel_extension_for_pytorch|torch_xla|mooncake)\b'
    not_message: 'version is wrong'
  - message: '[Pp]lease install (?P<module>Ray) with'
  - message: '^The package `(?P<module>[\w-]+)` is required to'
  - message: '^(?P<module>cupy|mcp|xxhash|tilelang|torchaudio|torchcodec) is (?:not installed|required for)'
  - message: '^(?P<module>OpenTelemetry|NIXL) is not available'
  - message: 'is not installed\. Run `pip install (?P<module>ray\[(?:adag|cgraph)\])`'
  - message: 'but ''(?P<module>hf_transfer)'' package is not available'
  - message: '^RayPrometheusMetric requires (?P<module>Ray) to be installed|^Using Ray backend requires installation of (?P<module>ray)'
  - message: '^No package metadata was found for (?P<module>(?!vllm\b)[\w.-]+)'
table:
  key: module
  rows:
    vllm[audio]: {extra: 'vllm[audio]', purpose: audio input}
    librosa: {package: librosa, purpose: audio input}
    soundfile: {package: soundfile, purpose: audio input}
    av: {package: av, purpose: audio input}
    soxr: {package: soxr, purpose: audio input}
    ~runai_model_streamer\w*|vllm\[runai\]: {extra: 'vllm[runai]', purpose: the Run:ai model streamer and models in object storage}
    ~tensorizer|vllm\[tensorizer\]: {extra: 'vllm[tensorizer]', purpose: the tensorizer load format}
    ~fastsafetensors|vllm\[fastsafetensors\]: {extra: 'vllm[fastsafetensors]', purpose: the fastsafetensors load format}
    vllm[bench]: {extra: 'vllm[bench]', purpose: benchmarks}
    vllm[video]: {extra: 'vllm[video]', purpose: video input}
    ~vllm\[grpc\]|smg_grpc_servicer: {extra: 'vllm[grpc]', purpose: the gRPC server}
    ~instanttensor|vllm\[instanttensor\]: {package: instanttensor, purpose: the instanttensor load format}
    ray[adag]: {extra: 'ray[adag]', purpose: Ray's compiled graphs}
    ray[cgraph]: {extra: 'ray[cgraph]', purpose: Ray's compiled graphs}
    ~(?i)opentelemetry: {is_tracing: true, purpose: tracing}
    ~_(?:lzma|bz2|sqlite3|ssl|ctypes): {is_standard: true}
    ~[Rr]ay: {package: ray, purpose: the Ray executor}
    bitsandbytes: {package: bitsandbytes, purpose: bitsandbytes quantization}
    modelscope: {package: modelscope, purpose: downloads from ModelScope}
    torchao: {package: torchao, purpose: torchao quantization}
    deepspeed: {package: deepspeed}
    ~quark|amd-quark: {package: amd-quark, purpose: Quark and MX checkpoints}
    hf_transfer: {package: hf_transfer, purpose: faster downloads}
    cv2: {package: opencv-python-headless}
    PIL: {package: pillow}
    yaml: {package: pyyaml}
    zmq: {package: pyzmq}
    pynvml: {package: nvidia-ml-py}
    cpuinfo: {package: py-cpuinfo}
    ~distutils|setuptools: {package: setuptools}
    pkg_resources: {package: 'setuptools<81'}
    setuptools_scm: {package: setuptools-scm}
    accelerate: {package: accelerate}
    boto3: {package: boto3}
    datasets: {package: datasets}
    decord: {package: decord}
    einops: {package: einops}
    lmcache: {package: lmcache, purpose: the LMCache connectors}
    mooncake: {package: mooncake-transfer-engine, purpose: the Mooncake connectors}
    arctic_inference: {package: arctic-inference, purpose: suffix decoding}
    gguf: {package: gguf}
    outlines: {package: outlines}
    ~nixl|NIXL: {package: nixl, purpose: KV transfer}
    numba: {package: numba}
    openai: {package: openai}
    pandas: {package: pandas}
    peft: {package: peft}
    scipy: {package: scipy}
    ~(?i)sentencepiece: {package: sentencepiece}
    tiktoken: {package: tiktoken}
    timm: {package: timm}
    xxhash: {package: xxhash}
    flash_attn: {built_package: flash-attn}
    mamba_ssm: {built_package: mamba-ssm}
    causal_conv1d: {built_package: causal-conv1d}
    ~(?i)torchvision|torchaudio|torchcodec|torch_xla|torch_npu|intel_extension_for_pytorch: {follows_torch: true}
    xformers: {built_for_torch: xformers}
    ~torch|triton|transformers|xgrammar|outlines_core|llguidance|compressed_tensors|mistral_common|msgspec|fastapi|uvicorn|pydantic: {is_requirement: true}
    ~uvloop|aiohttp|blake3|cachetools|cbor2|cloudpickle|prometheus_client|psutil|tokenizers: {is_requirement: true}
compute: package_source
explanation: The environment that runs vLLM lacks it, or it was installed for another Python.
details:
  - {text: 'It is part of Python, and this Python was compiled without it.', when: {is_standard: set}}
  - {text: 'It is optional, and needed for {purpose}.', unless: {required_version: set}}
  - {text: 'vLLM {vllm_version} requires it, so the installation is incomplete.', when: {required_version: set}, unless: {phase: installing}}
  - {text: "The model's own code imports it.", when: {raised_by: remote-code}}
  - {text: 'vLLM requires it on most platforms, so the installation is incomplete.', when: {is_requirement: set}, unless: {phase: installing, required_version: set}}
  - {text: 'pip builds in an isolated environment, which does not see the packages you installed.', when: {phase: installing}}
fixes:
  - summary: Install the build's requirements first, and then repeat the installation with `--no-build-isolation`.
    when: {phase: installing}
  - summary: Install the version that this vLLM requires.
    unless: {phase: installing}
    steps: pip install {required_version}
  - summary: Install the extra that brings it.
    unless: {required_version: set}
    steps: pip install {extra}
  - summary: Install it in the environment that runs vLLM.
    unless: {required_version: set}
    steps: pip install {package}
  - summary: Install the build of it that suits your torch.
    unless: {required_version: set}
    steps: pip install {built_for_torch} "torch==$(python -c 'import torch; print(torch.__version__.split("+")[0])')"
    caveat: Naming torch keeps pip from replacing it, which would break vLLM's kernels.
  - summary: On one machine, start the workers without Ray.
    when: {package: ray, --distributed-executor-backend: ray}
    set: {--distributed-executor-backend: mp}
  - summary: Download without it.
    when: {module: hf_transfer}
    remove: HF_HUB_ENABLE_HF_TRANSFER
  - summary: Install the tracing packages.
    when: {is_tracing: set}
    steps: pip install opentelemetry-sdk opentelemetry-api opentelemetry-exporter-otlp opentelemetry-semantic-conventions-ai
  - summary: Install vLLM in a new environment with a complete Python.
    when: {is_standard: set}
    steps: uv venv --managed-python --python 3.12 --seed vllm-env
  - summary: Build it against the installed torch.
    steps: pip install --no-build-isolation {built_package}
    unless: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend]}
    caveat: Where no wheel fits, this needs `nvcc` and can take an hour.
  - summary: Install the build of `{module}` that was made for your torch version and device.
    when: {follows_torch: set}
    unless: {required_version: set}
    steps: pip show torch
    caveat: An unpinned install may replace torch, which breaks vLLM's kernels.
  - summary: Where IPEX has no build (Arm, POWER), turn off chunked prefill and prefix caching, which call it.
    when: {module: intel_extension_for_pytorch, platform: cpu}
    versions: '<0.10.0'
  - summary: Let pip add the requirements that the installed vLLM lacks.
    when: {is_requirement: set}
    unless: {platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend], phase: installing, required_version: set}
    steps: pip install vllm
  - summary: Install the `{module}` that this vLLM's requirements for {platform} name.
    when: {is_requirement: set, platform: [rocm, cpu, tpu, xpu, hpu, neuron, ascend]}
    unless: {phase: installing, required_version: set}
  - summary: Install the package that provides `{module}`; its name may differ from the module's.
    unless: {extra: set, package: set, follows_torch: set, is_requirement: set, is_tracing: set, is_standard: set}
    when: {built_package: unset, built_for_torch: unset, required_version: unset}
  - summary: If it is installed, check that `pip` and `vllm` belong to the same environment, on every node.
    basis: test
    unless: {is_standard: set}
    steps: which python pip vllm
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/setup.py
  - https://github.com/vllm-project/vllm/issues/5736
  - https://github.com/vllm-project/vllm/issues/13387
examples:
  - log: "ModuleNotFoundError: No module named 'cv2'"
    says: pip install opencv-python-headless
  - log: 'ImportError: Please install vllm[audio] for audio support'
    says: pip install 'vllm[audio]'
  - log: "ModuleNotFoundError: No module named 'acme_kernels'"
    never_says: pip install
  - 'ImportError: This modeling file requires the following packages that were not found in your environment: einops. Run `pip install einops`'
  - log: "ModuleNotFoundError: No module named '_lzma'"
    says: compiled without it
    never_says: Install the package
  - log: "ValueError: Fast download using 'hf_transfer' is enabled (HF_HUB_ENABLE_HF_TRANSFER=1) but 'hf_transfer' package is not available in your environment."
    says: pip install hf_transfer
  - log: 'ValueError: Ray Compiled Graph is not installed. Run `pip install ray[cgraph]` to install it.'
    says: pip install 'ray[cgraph]'
  - log: 'ValueError: OpenTelemetry is not available. Unable to initialize a tracer.'
    says: opentelemetry-sdk
  - log: 'RuntimeError: NIXL is not available'
    says: pip install nixl
  - |
    Traceback (most recent call last):
      File "/srv/app/run.py", line 90, in <module>
        import torch
    ModuleNotFoundError: No module named 'torch'
  - log: |
      ImportError: TimmWrapperModel requires the timm library but it was not found in your environment.
    says: 'pip install timm'
  - |
    ImportError: Please install bitsandbytes>=0.46.1 via `pip install bitsandbytes>=0.46.1` to use bitsandbytes quantizer.
  - log: |
      ValueError: Failed to import Ray: None.Please install Ray with `pip install ray`.
    says: 'pip install ray'
  - log: |
      ImportError: The package `amd-quark` is required to use MX-FP4 models.
    says: 'pip install amd-quark'
  - |
    RuntimeError: torchcodec is required for video decoding
  - |
    ImportError: Using Ray backend requires installation of ray.
  - |
    importlib.metadata.PackageNotFoundError: No package metadata was found for bitsandbytes
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.30.0
      ModuleNotFoundError: No module named 'librosa'
    says: 'pip install librosa'
    never_says: '[audio]'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.11.0
      ModuleNotFoundError: No module named 'librosa'
    says: '''vllm[audio]'''
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.20.0
      ModuleNotFoundError: No module named 'xformers'
    says: 'pip install xformers'
    never_says: 'pip install vllm'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.8.5
      ModuleNotFoundError: No module named 'xformers'
    says: 'xformers==0.0.29.post2'
  - log: |
      INFO 03-04 10:00:00 [api_server.py:90] vLLM API server version 0.22.1
      INFO 03-04 10:00:00 [utils.py:90] non-default args: {'model': 'acme/tern', 'distributed_executor_backend': 'ray'}
      ModuleNotFoundError: No module named 'ray'
    says: '--distributed-executor-backend mp'
  - log: "ModuleNotFoundError: No module named 'uvloop'"
    says: pip install vllm
  - log: |
      INFO 03-04 10:00:00 [__init__.py:90] Automatically detected platform rocm.
      ModuleNotFoundError: No module named 'uvloop'
    says: requirements for rocm
    never_says: pip install vllm
near_misses:
  - 'WARNING 03-04 10:00:00 [nixl_connector.py:58] NIXL is not available'
  - |
    Traceback (most recent call last):
      File "/opt/env/lib/python3.12/site-packages/vllm/utils/import_utils.py", line 90, in resolve_obj_by_qualname
        module = importlib.import_module(module_name)
      File "/usr/lib/python3.12/importlib/__init__.py", line 90, in import_module
        return _bootstrap._gcd_import(name[level:], package, level)
    ModuleNotFoundError: No module named 'my_workers'
  - "ModuleNotFoundError: No module named 'transformers_modules'"
  - "ModuleNotFoundError: No module named 'outlines.fsm'"
  - |
    Traceback (most recent call last):
      File "/srv/app/run.py", line 2, in <module>
        import billing
    ModuleNotFoundError: No module named 'billing'
