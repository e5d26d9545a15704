# What vLLM writes into a config object before it logs it, and a corrected command must not repeat.

# Keys that are made anew at each start.
generated: [engine_id, compilation_time, encoder_compilation_time]

# A key that is filled from another of the same option. vLLM refuses to be given both.
copied:
  --pooler-config.seq_pooling_type: pooling_type
  --pooler-config.tok_pooling_type: pooling_type

# A key, and the value that vLLM gives it where the user gave none.
added:
  --compilation-config.compile_cache_save_format: binary
  --compilation-config.inductor_compile_config.enable_auto_functionalized_v2: false
  --compilation-config.inductor_compile_config.combo_kernels: true
  --compilation-config.inductor_compile_config.benchmark_combo_kernel: true
