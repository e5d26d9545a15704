id: rust-frontend-cannot-load-model
title: The Rust front end could not load the model's tokenizer or chat template
category: model-support
fatal: true
match:
  message: 'failed to create chat/text backends(?: Caused by: .{1,300})?'
explanation: It reads the model's files with code of its own, and takes fewer kinds of tokenizer and template than transformers does.
fixes:
  - summary: Use the Python front end.
    remove: [VLLM_USE_RUST_FRONTEND, VLLM_RUST_FRONTEND_PATH]
  - summary: To keep the Rust one, check that the model's folder has a `tokenizer.json`.
    basis: test
references:
  - https://github.com/vllm-project/vllm/blob/v0.35.0/rust/src/server/src/lib.rs
  - https://github.com/vllm-project/vllm/pull/44683
examples:
  - log: |
      Error: failed to create chat/text backends

      Caused by:
          0: failed to load tokenizer
      RuntimeError: Process RustFrontend (PID: 740) died with exit code 1
    says: 'VLLM_USE_RUST_FRONTEND'
near_misses:
  - |
    Error: failed to create chat completion
