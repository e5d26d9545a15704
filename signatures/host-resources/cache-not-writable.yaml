id: cache-not-writable
title: vLLM can't write to its cache folder
category: host-resources
confidence: high
refines: permission-denied
match:
  - message: '(?:Permission denied|Read-only file system)[^:]{0,16}: [''"](?P<path>[^''"]{0,200}(?:/\.(?:cache|triton|config)\b|torchinductor_|torch_compile_cache|/\.locks|/models--|^/nonexistent)[^''"]{0,200})'
  - message: 'PermissionError at (?P<path>\S+) when downloading'
explanation: This user may not write to `{path}`. That happens in a container that runs as another user or has a read-only root, and where an earlier run as root made the folder.
fixes:
  - summary: Move the compile caches to a folder that this user can write to.
    when: {path: '~triton|inductor|flashinfer|\.cache/vllm'}
    set: {VLLM_CACHE_ROOT: /tmp/vllm, TRITON_CACHE_DIR: /tmp/triton, TORCHINDUCTOR_CACHE_DIR: /tmp/inductor, FLASHINFER_WORKSPACE_BASE: /tmp}
    caveat: Use a volume in place of `/tmp` to keep them.
  - summary: Move the caches to a folder that this user can write to.
    unless: {path: '~triton|inductor|flashinfer|\.cache/vllm'}
    set: {HF_HOME: /tmp/huggingface, XDG_CACHE_HOME: /tmp/cache, XDG_CONFIG_HOME: /tmp/config, TRITON_CACHE_DIR: /tmp/triton, TORCHINDUCTOR_CACHE_DIR: /tmp/inductor, FLASHINFER_WORKSPACE_BASE: /tmp}
    caveat: Models are downloaded again, and a saved Hugging Face login is not found there. Use a volume in place of `/tmp` to keep them.
  - summary: Or see who owns the folder, and give it to this user.
    steps: namei -l {path}
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/envs.py
examples:
  - log: "PermissionError: [Errno 13] Permission denied: '/.cache'"
    says: XDG_CACHE_HOME
  - log: "OSError: [Errno 30] Read-only file system: '/home/app/.triton'"
    says: TRITON_CACHE_DIR
    never_says: HF_HOME
  - 'OSError: PermissionError at /models/hub when downloading acme/small. Check cache directory permissions.'
near_misses:
  - "PermissionError: [Errno 13] Permission denied: '/models/acme/config.json'"
  - "PermissionError: [Errno 13] Permission denied: '/home/app/.local/lib/python3.12/site-packages/acme.py'"
