id: rust-frontend-missing
title: This installation has no Rust front end
category: installation
confidence: high
match:
  message: 'the vllm-rs binary was not found|requires VLLM_RUST_FRONTEND_PATH to resolve'
explanation: It is a program of its own, `vllm-rs`, which a source build has only if Rust was there to compile it.
fixes:
  - summary: Use the Python front end.
    remove: [VLLM_USE_RUST_FRONTEND, VLLM_USE_RUST_BENCH]
  - summary: In a checkout, install Rust and run the `build_rust.sh` script.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/vllm/envs.py
  - https://github.com/vllm-project/vllm/pull/40848
examples:
  - log: |
      FileNotFoundError: VLLM_RUST_FRONTEND_PATH=auto but the vllm-rs binary was not found at /srv/vllm/vllm/vllm-rs.
    says: 'VLLM_USE_RUST_FRONTEND'
near_misses:
  - |
    PermissionError: the vllm-rs binary was not executable
