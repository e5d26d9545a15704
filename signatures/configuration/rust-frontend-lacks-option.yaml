id: rust-frontend-lacks-option
title: The Rust front end does not implement an option that was given
category: configuration
confidence: high
match:
  - message: 'not implemented in Rust frontend|is implemented in Rust frontend, not'
  - message: 'Process RustFrontend \(PID: \d+\) died|^(?:error: )?invalid value .{1,4000}--args-json'
    stated_by: 'not implemented in Rust frontend'
refines: [process-died, fatal-error-header]
explanation: It replaces the Python API server, and has only some of its options.
fixes:
  - summary: Use the Python front end.
    remove: [VLLM_USE_RUST_FRONTEND, VLLM_RUST_FRONTEND_PATH]
  - summary: To keep the Rust one, drop the options that the message lists.
    caveat: Without `--api-key`, anyone who can reach the server can use it.
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/rust/src/cmd/src/cli/unsupported.rs
  - https://github.com/vllm-project/vllm/issues/44280
examples:
  - log: |
      error: invalid value '2' for '--api-server-count <N>': argument is not implemented in Rust frontend yet
    says: 'VLLM_USE_RUST_FRONTEND'
  - |
    The following arguments are not implemented in Rust frontend yet:
    - lora_modules

    RuntimeError: Process RustFrontend (PID: 740) died with exit code 2
near_misses:
  - |
    RuntimeError: Process RustFrontend (PID: 740) died with exit code 1
