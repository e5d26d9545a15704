# What vLLM writes into a config object before it logs it, and a corrected command must not repeat.

# Keys that are made anew at each start.
generated: [engine_id, compilation_time, encoder_compilation_time]

# A key that is filled from another of the same option. vLLM refuses to be given both.
copied:
  --pooler-config.seq_pooling_type: pooling_type
  --pooler-config.tok_pooling_type: pooling_type

# Keys that vLLM adds together, with these values, where the user gave none of them.
added:
  - {option: --compilation-config, keys: {compile_cache_save_format: binary}}
  - {option: --compilation-config.inductor_compile_config, keys: {enable_auto_functionalized_v2: false}}
  - option: --compilation-config.inductor_compile_config
    keys: {combo_kernels: true, benchmark_combo_kernel: true}
    versions: '>=0.11.1'
